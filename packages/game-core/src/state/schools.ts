// A player's standing in each school. It is not stored: it follows from the build and its order.
import { getUpgradeKind, SCHOOL_TIERS, type SchoolId } from '@void-gladiator/content';
import type { SchoolTier } from '@void-gladiator/protocol';

export interface SchoolStanding {
  /** How many different cards of each school the build holds. */
  counts: Partial<Record<SchoolId, number>>;
  /** The schools that have their bonus, and those that are mastered, each in the order reached. */
  bonuses: SchoolId[];
  masteries: SchoolId[];
}

export function deriveSchoolStanding(build: readonly string[]): SchoolStanding {
  const standing: SchoolStanding = { counts: {}, bonuses: [], masteries: [] };
  for (const school of [...new Set(build)].flatMap((id) => getUpgradeKind(id).schools)) {
    const count = (standing.counts[school] = (standing.counts[school] ?? 0) + 1);
    if (count === SCHOOL_TIERS.bonus) standing.bonuses.push(school);
    if (count === SCHOOL_TIERS.mastery && hasMasteryLeft(standing)) standing.masteries.push(school);
  }
  return standing;
}

const hasMasteryLeft = ({ masteries }: SchoolStanding): boolean =>
  masteries.length < SCHOOL_TIERS.maxMasteries;

export function schoolTierOf({ bonuses, masteries }: SchoolStanding, school: SchoolId): SchoolTier {
  if (masteries.includes(school)) return 'mastery';
  return bonuses.includes(school) ? 'bonus' : 'none';
}

/** The number of cards that gives the school's next tier, or `null` if it can rise no further. */
export function nextTierCount(standing: SchoolStanding, school: SchoolId): number | null {
  switch (schoolTierOf(standing, school)) {
    case 'none':
      return SCHOOL_TIERS.bonus;
    case 'bonus':
      return hasMasteryLeft(standing) ? SCHOOL_TIERS.mastery : null;
    case 'mastery':
      return null;
  }
}
