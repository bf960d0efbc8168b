import { FAVOUR, getEnemyKind, WAVE } from '@void-gladiator/content';
import type { RunState } from '../state/run-state.ts';
import { getBonusScore, getKillScore } from '../systems/combat/score.ts';

/** The bounds on what some cleared waves have added to a run's tally. */
export interface TallyLimits {
  minScore: number;
  maxScore: number;
  minTicks: number;
}

export const NO_WAVES: TallyLimits = { minScore: 0, maxScore: 0, minTicks: 0 };

/** Returns limits that allow whatever either allows. */
export const mergeLimits = (a: TallyLimits, b = a): TallyLimits => ({
  minScore: Math.min(a.minScore, b.minScore),
  maxScore: Math.max(a.maxScore, b.maxScore),
  minTicks: Math.min(a.minTicks, b.minTicks),
});

/** Adds the wave that `state` is about to fight. The maximum has every kill at top Favour. */
export function addWaveLimits(before: TallyLimits, state: RunState): TallyLimits {
  const { spawnQueue } = state.wave;
  const clearBonus = getBonusScore(state, 'clear');
  const bonuses = clearBonus + getBonusScore(state, 'fast') + getBonusScore(state, 'unhurt');
  return {
    minScore: before.minScore + clearBonus,
    maxScore: spawnQueue.reduce(
      (sum, { enemy, points }) => sum + points.length * getMaxScoreFor(state, enemy),
      before.maxScore + bonuses,
    ),
    minTicks:
      before.minTicks + Math.floor((spawnQueue.at(-1)?.atTick ?? 0) / WAVE.emptyArenaClockRate),
  };
}

/** It includes the enemies that this one splits into. Those that it summons score nothing. */
function getMaxScoreFor(state: RunState, enemy: string): number {
  const { rank, onDeath = [] } = getEnemyKind(enemy);
  const bonus = rank === 'common' ? 0 : getBonusScore(state, rank);
  return onDeath.reduce(
    (sum, attack) =>
      sum + (attack.type === 'split' ? attack.count * getMaxScoreFor(state, attack.enemy) : 0),
    getKillScore(state, enemy, FAVOUR.maxLevel) + bonus,
  );
}
