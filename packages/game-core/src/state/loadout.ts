import { gladiatorKind, upgradeKind, type Stats, type Trigger } from '@void-gladiator/content';
import type { Player } from './player.ts';

/**
 * A player's effective stats and triggers, from their gladiator, upgrades, difficulty and edicts.
 */
export interface Loadout {
  stats: Stats;
  triggers: Trigger[];
}

export function deriveLoadout({
  gladiator,
  build,
  burdens,
}: Pick<Player, 'gladiator' | 'build' | 'burdens'>): Loadout {
  const kind = gladiatorKind(gladiator);
  const stats = { ...kind.stats };
  const upgrades = build.map(upgradeKind);
  for (const change of [...burdens, ...upgrades.flatMap((upgrade) => upgrade.changes ?? [])]) {
    if ('add' in change) stats[change.stat] += change.add;
    else stats[change.stat] *= change.times;
  }
  return {
    stats,
    triggers: [...kind.triggers, ...upgrades.flatMap((upgrade) => upgrade.triggers ?? [])],
  };
}

// Loadouts are not stored in the state. `player.build` is replaced whenever the loadout changes, so
// it serves as the cache key.
const loadoutCache = new WeakMap<readonly string[], Loadout>();

export function loadoutOf(player: Player): Loadout {
  let loadout = loadoutCache.get(player.build);
  if (!loadout) loadoutCache.set(player.build, (loadout = deriveLoadout(player)));
  return loadout;
}

export const statsOf = (player: Player): Stats => loadoutOf(player).stats;

/** Returns the stats that the player would have after taking this upgrade. */
export const statsWithUpgrade = (player: Player, upgrade: string): Stats =>
  deriveLoadout({ ...player, build: [...player.build, upgrade] }).stats;
