import type { PlayerView, View } from '@void-gladiator/protocol';

/** One choice of upgrade, by name. */
export interface UpgradePick {
  afterWave: number;
  /** Cards that were rerolled away count as offered. */
  offered: string[];
  taken: string;
}

export interface PickLog {
  /** Takes the Views on either side of a tick. */
  watch(before: View, after: View): void;
  picks(): UpgradePick[];
}

const heldBy = (player: PlayerView | undefined, name: string): number =>
  player?.build.find((entry) => entry.name === name)?.count ?? 0;

/** Reads the first player's picks off the View. */
export function createPickLog(): PickLog {
  const picks: UpgradePick[] = [];
  const shown = new Set<string>();
  return {
    watch({ players: [before], hud }, { players: [after] }) {
      if (before?.offer?.kind !== 'upgrade') return;
      for (const { name } of before.offer.cards) shown.add(name);
      const taken = after?.build.find(({ name, count }) => count > heldBy(before, name))?.name;
      if (taken === undefined) return;
      picks.push({ afterWave: hud.wave, offered: [...shown.add(taken)], taken });
      shown.clear();
    },
    picks: () => picks,
  };
}
