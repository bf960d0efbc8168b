import { gladiatorKind, upgradeKind, type Stats, type Trigger } from '@void-gladiator/content';
import type { Player } from './player.ts';

/** What a gladiator and a build add up to. */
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

// Loadouts are derived, not stored. A build is replaced whenever a loadout changes, so it keys a memo.
const derived = new WeakMap<readonly string[], Loadout>();

export function loadoutOf(player: Player): Loadout {
  let loadout = derived.get(player.build);
  if (!loadout) derived.set(player.build, (loadout = deriveLoadout(player)));
  return loadout;
}

export const statsOf = (player: Player): Stats => loadoutOf(player).stats;

export const statsWith = (player: Player, upgrade: string): Stats =>
  deriveLoadout({ ...player, build: [...player.build, upgrade] }).stats;
