import type { PlayerView, View } from '@void-gladiator/protocol';

/** One choice of upgrade, by name. */
export interface UpgradePick {
  afterWave: number;
  /** Cards that were rerolled or banished count as offered. */
  offered: string[];
  taken: string;
}

export interface PickLog {
  /** Call it with the Views from before and after each tick. */
  watch(before: View, after: View): void;
  picks(): UpgradePick[];
  firstPickTick(): number | null;
}

const countInBuild = (player: PlayerView | undefined, name: string): number =>
  player?.build.find((entry) => entry.name === name)?.count ?? 0;

/** Records the first player's upgrade picks, by comparing Views. */
export function createPickLog(): PickLog {
  const picks: UpgradePick[] = [];
  const shown = new Set<string>();
  let firstPickTick: number | null = null;
  return {
    watch({ players: [before], hud }, { players: [after], tick }) {
      if (after?.offer?.kind === 'upgrade') firstPickTick ??= tick;
      if (before?.offer?.kind !== 'upgrade') return;
      for (const { name } of before.offer.cards) shown.add(name);
      const taken = after?.build.find(
        ({ name, count }) => count > countInBuild(before, name),
      )?.name;
      if (taken === undefined) return;
      picks.push({ afterWave: hud.wave, offered: [...shown.add(taken)], taken });
      shown.clear();
    },
    picks: () => picks,
    firstPickTick: () => firstPickTick,
  };
}
