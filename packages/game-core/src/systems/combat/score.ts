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

/** A bonus is scaled by the wave number and the modifiers. */
export const getBonusScore = (state: RunState, bonus: keyof typeof BONUS): number =>
  Math.round(BONUS[bonus] * state.wave.number * activeModifiers(state).scoreMultiplier);

/** A kill is scaled by the level of Favour and the modifiers. */
export const getKillScore = (state: RunState, enemy: string, level: number): number =>
  Math.round(getEnemyKind(enemy).score * level * activeModifiers(state).scoreMultiplier);

/** Adds a bonus, and shows `label` at the given point. */
export function awardBonus(
  state: RunState,
  bonus: keyof typeof BONUS,
  label: string,
  { x, y }: Vec,
): void {
  const score = getBonusScore(state, bonus);
  state.tally.score += score;
  state.effects.events.push({ type: 'bonus', x, y, label, score });
}

function scoreKill(state: RunState, enemy: Enemy): void {
  const { rank } = getEnemyKind(enemy.kind);
  const score = enemy.summoned ? 0 : getKillScore(state, enemy.kind, favourLevel(state.favour));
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
  if (rank !== 'common' && !enemy.summoned)
    awardBonus(state, rank, rank === 'boss' ? 'Boss' : 'Elite', enemy);
}
