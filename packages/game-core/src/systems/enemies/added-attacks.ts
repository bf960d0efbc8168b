// The attacks that a run's modifiers add to an enemy's own.
import { getEnemyKind, type EnemyStep } from '@void-gladiator/content';
import type { Enemy } from '../../state/entities.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { addHazard } from '../combat/hazards.ts';
import { toPerTickRate } from '../physics/geometry.ts';
import { performEnemyAttack } from './attacks.ts';

/** Called as an enemy starts a step. If the step is a charge, a hazard may cover its path. */
export function addChargeHazards(state: RunState, enemy: Enemy, { move }: EnemyStep): void {
  if (move.type !== 'charge') return;
  const { x, y, facing, stepLength } = enemy;
  const length = stepLength * toPerTickRate(move.unitsPerSecond);
  for (const { chargeHazard } of activeModifiers(state).sources)
    if (chargeHazard) addHazard(state.world, chargeHazard, { x, y, facing, length });
}

/** Called as an enemy enters a new phase. */
export function performLastPhaseAttacks(state: RunState, enemy: Enemy, target: Player): void {
  const { rank, phases } = getEnemyKind(enemy.kind);
  if (rank !== 'boss' || enemy.phase < phases.length - 1) return;
  for (const { onBossLastPhase = [] } of activeModifiers(state).sources)
    for (const attack of onBossLastPhase) performEnemyAttack(state, enemy, attack, target);
}
