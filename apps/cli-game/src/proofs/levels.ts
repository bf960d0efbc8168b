import { sameId, type Level, type Pack } from '@void-gladiator/proof-core';
import { Failure } from '../exit.ts';
import { spellOut } from '../reports/spell-out.ts';

export interface ChosenLevel {
  pack: Pack;
  level: Level;
}

/** Every level of the packs, or those with the id that `--level` gave. */
export function chooseLevels(packs: readonly Pack[], id: string | undefined): ChosenLevel[] {
  const all = packs.flatMap((pack) => pack.levels.map((level) => ({ pack, level })));
  if (id === undefined) return all;
  const chosen = all.filter(({ level }) => sameId(level.id, id.trim()));
  if (chosen.length > 0) return chosen;
  const ids = all.map(({ level }) => level.id).join(', ');
  throw new Failure(spellOut(`There is no level "${id}". Choose from ${ids}.`));
}
