// A run adds up each player's damage by source. A source's id is one of `DAMAGE_SOURCES`, an
// upgrade's id, or a school's id with `-bonus` or `-mastery`.
import { findById } from '@void-gladiator/shared';
import { GLADIATORS } from './gladiators/index.ts';
import { getDisplayName } from './lookup.ts';
import { SCHOOLS } from './schools/index.ts';
import { UPGRADES } from './upgrades/index.ts';

export const DAMAGE_SOURCES = { gun: 'gun', special: 'special', trait: 'gladiator' } as const;

export const schoolSourceId = (school: string, tier: 'bonus' | 'mastery'): string =>
  `${school}-${tier}`;

const SCHOOL_PERKS = Object.fromEntries(
  Object.entries(SCHOOLS).flatMap(([id, school]) =>
    (['bonus', 'mastery'] as const).map((tier) => [schoolSourceId(id, tier), school[tier]]),
  ),
);

/** The name to show for a source. Falls back to the id if this release does not have it. */
export function getDamageSourceName(source: string, gladiator: string): string {
  const kind = findById(GLADIATORS, gladiator);
  switch (source) {
    case DAMAGE_SOURCES.gun:
      return 'Gun';
    case DAMAGE_SOURCES.special:
      return kind?.special.name ?? source;
    case DAMAGE_SOURCES.trait:
      return kind?.trait?.name ?? source;
    default:
      return findById(SCHOOL_PERKS, source)?.name ?? getDisplayName(UPGRADES, source);
  }
}
