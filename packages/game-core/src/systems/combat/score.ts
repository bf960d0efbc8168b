import { BONUS, getEnemyKind } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import type { RunState } from '../../state/run-state.ts';
import type { CombatEvent } from './combat-event.ts';
import { favourLevel } from './favour.ts';

export function updateScore(state: RunState, combatEvents: readonly CombatEvent[]): void {
  for (const event of combatEvents) {
    if (event.type === 'parry') state.tally.parries++;
    if (event.type === 'kill') scoreKill(state, event.enemy);
  }
}

/**
 * Adds a bonus, scaled by the wave number and the modifiers, and shows `label` at the given point.
 */
export function awardBonus(
  state: RunState,
  bonus: keyof typeof BONUS,
  label: string,
  { x, y }: Vec,
): void {
  const score = Math.round(
    BONUS[bonus] * state.wave.number * activeModifiers(state).scoreMultiplier,
  );
  state.tally.score += score;
  state.effects.events.push({ type: 'bonus', x, y, label, score });
}

function scoreKill(state: RunState, enemy: Enemy): void {
  const { rank, score: baseScore } = getEnemyKind(enemy.kind);
  const score = enemy.summoned
    ? 0
    : Math.round(baseScore * favourLevel(state.favour) * activeModifiers(state).scoreMultiplier);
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
