import { BONUS, enemyKind } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';
import { lawOf } from '../state/law.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy } from '../state/world.ts';
import type { Deed } from './deeds.ts';
import { favourLevel } from './favour.ts';

export function scoreDeeds(state: RunState, deeds: readonly Deed[]): void {
  for (const deed of deeds) {
    if (deed.type === 'parry') state.tally.parries++;
    if (deed.type === 'kill') scoreKill(state, deed.enemy);
  }
}

export function awardBonus(
  state: RunState,
  bonus: keyof typeof BONUS,
  label: string,
  { x, y }: Vec,
): void {
  const score = Math.round(BONUS[bonus] * state.wave.number * lawOf(state).scoreMultiplier);
  state.tally.score += score;
  state.effects.events.push({ type: 'bonus', x, y, label, score });
}

function scoreKill(state: RunState, enemy: Enemy): void {
  const { rank, score: worth } = enemyKind(enemy.kind);
  const score = enemy.summoned
    ? 0
    : Math.round(worth * favourLevel(state.favour) * lawOf(state).scoreMultiplier);
  state.tally.kills++;
  state.tally.score += score;
  state.effects.events.push({
    type: 'kill',
    x: enemy.x,
    y: enemy.y,
    look: enemy.kind,
    rank,
    score,
  });
  if (rank !== 'common') awardBonus(state, rank, rank === 'boss' ? 'Boss' : 'Elite', enemy);
}
