import {
  getGladiatorKind,
  getUpgradeKind,
  type GladiatorStats,
  type EffectTrigger,
} from '@void-gladiator/content';
import type { Player } from './player.ts';

/**
 * A player's effective stats and triggers (effects on a hit, kill or dash), from their gladiator,
 * upgrades, difficulty and edicts.
 */
export interface Loadout {
  stats: GladiatorStats;
  triggers: EffectTrigger[];
}

export function deriveLoadout({
  gladiator,
  build,
  modifierChanges,
}: Pick<Player, 'gladiator' | 'build' | 'modifierChanges'>): Loadout {
  const kind = getGladiatorKind(gladiator);
  const stats = { ...kind.stats };
  const upgrades = build.map(getUpgradeKind);
  for (const change of [
    ...modifierChanges,
    ...upgrades.flatMap((upgrade) => upgrade.changes ?? []),
  ]) {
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

export const statsOf = (player: Player): GladiatorStats => loadoutOf(player).stats;

/** Returns the stats that the player would have after taking this upgrade. */
export const statsWithUpgrade = (player: Player, upgrade: string): GladiatorStats =>
  deriveLoadout({ ...player, build: [...player.build, upgrade] }).stats;
