import { gladiatorKind, upgradeKind, type Stats, type Trigger } from '@void-gladiator/content';
import type { Player } from './player.ts';

/** What a gladiator and a build add up to. */
export interface Loadout {
  stats: Stats;
  triggers: Trigger[];
}

export function deriveLoadout(gladiator: string, build: readonly string[]): Loadout {
  const stats = { ...gladiatorKind(gladiator).stats };
  const upgrades = build.map(upgradeKind);
  for (const change of upgrades.flatMap((upgrade) => upgrade.changes ?? [])) {
    if ('add' in change) stats[change.stat] += change.add;
    else stats[change.stat] *= change.times;
  }
  return { stats, triggers: upgrades.flatMap((upgrade) => upgrade.triggers ?? []) };
}

// Loadouts are derived, not stored. A build is replaced whenever it changes, so it keys a memo.
const derived = new WeakMap<readonly string[], Loadout>();

export function loadoutOf(player: Player): Loadout {
  let loadout = derived.get(player.build);
  if (!loadout)
    derived.set(player.build, (loadout = deriveLoadout(player.gladiator, player.build)));
  return loadout;
}

export const statsOf = (player: Player): Stats => loadoutOf(player).stats;
