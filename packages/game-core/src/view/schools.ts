import { getSchool, getUpgradeKind, SCHOOLS, type SchoolId } from '@void-gladiator/content';
import type { CardSchoolView, SchoolView } from '@void-gladiator/protocol';
import { nextTierCount, schoolTierOf, type SchoolStanding } from '../state/schools.ts';

const projectSchool = (standing: SchoolStanding, id: SchoolId): SchoolView => ({
  id,
  name: getSchool(id).name,
  count: standing.counts[id] ?? 0,
  tier: schoolTierOf(standing, id),
  nextAt: nextTierCount(standing, id),
});

/** The schools that a build holds a card of. */
export const projectSchools = (standing: SchoolStanding): SchoolView[] =>
  (Object.keys(SCHOOLS) as SchoolId[])
    .filter((id) => standing.counts[id])
    .map((id) => projectSchool(standing, id));

/** A card's schools, as they are `after` it is taken. */
export const projectCardSchools = (
  card: string,
  before: SchoolStanding,
  after: SchoolStanding,
): CardSchoolView[] =>
  getUpgradeKind(card).schools.map((id) => {
    const school = projectSchool(after, id);
    return {
      ...school,
      completes: school.tier === schoolTierOf(before, id) ? 'none' : school.tier,
    };
  });
