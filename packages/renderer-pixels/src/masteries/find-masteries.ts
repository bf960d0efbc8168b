import type { IconLook, Looks, MasteryLook, PlayerView } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';

export type Mastery = MasteryLook & IconLook;

/** More masteries than this, from a replay or a host, are not drawn. */
const MAX_SHOWN = 2;

/** Returns the looks of the schools that a player has mastered. */
export const findMasteries = ({ schools = [] }: PlayerView, looks: Looks): Mastery[] =>
  schools
    .flatMap(({ id, tier }) => {
      const mastery = looks.masteries?.[id];
      const icon = findById(looks.icons, id);
      return tier === 'mastery' && mastery?.aura && icon ? [{ ...mastery, ...icon }] : [];
    })
    .slice(0, MAX_SHOWN);
