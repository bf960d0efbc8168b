// Enemy AI. Each enemy loops through the steps (move, face, attack) that content lists for its
// current phase. An elite or a boss enters a new phase as its health falls.
import {
  getEnemyKind,
  HIT_STOP_TICKS,
  type EnemyPhase,
  type EnemyStep,
} from '@void-gladiator/content';
import {
  clamp,
  distance,
  randomFraction,
  turnsBetween,
  vectorToTurns,
  turnsToward,
  wrapTurns,
} from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { removeAnchoredHazards } from '../combat/hazards.ts';
import { startHitStop } from '../combat/hit-stop.ts';
import { removeWarningZones } from '../combat/zones.ts';
import { predictPosition, findNearest, toPerTickRate } from '../physics/geometry.ts';
import { isDashing } from '../player/dash.ts';
import { addChargeHazards, performLastPhaseAttacks } from './added-attacks.ts';
import { performEnemyAttack } from './attacks.ts';
import { doEnemyTimersAdvance } from './slow-motion.ts';

export function currentAiStep(enemy: Enemy): EnemyStep {
  const step = getEnemyKind(enemy.kind).phases[enemy.phase]?.steps[enemy.step];
  if (!step) throw new RangeError(`${enemy.kind} has no step ${enemy.phase}/${enemy.step}.`);
  return step;
}

/** Returns the player that an enemy targets: the nearest who is alive and connected. */
export function findNearestPlayer({ players }: RunState, enemy: Enemy): Player | null {
  const only = players[0];
  if (only && players.length === 1) return isAliveAndPresent(only) ? only : null;
  return findNearest(enemy, players, isAliveAndPresent);
}

export function updateEnemyAi(state: RunState): void {
  for (const enemy of state.world.enemies) {
    const target = findNearestPlayer(state, enemy);
    if (enemy.entranceTicks > 0) enemy.entranceTicks--;
    else if (enemy.stunTicks > 0) enemy.stunTicks--;
    else if (target && doEnemyTimersAdvance(state.world)) runAiStep(state, enemy, target);
  }
}

function runAiStep(state: RunState, enemy: Enemy, target: Player): void {
  const { phases } = getEnemyKind(enemy.kind);
  const next = phases[enemy.phase + 1];
  if (next && shouldEnterPhase(state, enemy, next)) enterNextPhase(state, enemy, target);
  else if (isStepOver(enemy, target)) {
    enemy.step = nextStepIndex(phases[enemy.phase]?.steps ?? [], enemy.step);
    enemy.stepTicks = 0;
  }

  const step = currentAiStep(enemy);
  if (enemy.stepTicks === 0) {
    const slack = step.randomExtraTicks
      ? randomFraction(state.random.combat) * step.randomExtraTicks
      : 0;
    enemy.stepLength = step.ticks + Math.floor(slack);
  }
  enemy.facing = nextFacing(enemy, step, target);
  if (enemy.stepTicks === 0) addChargeHazards(state, enemy, step);
  if (step.attacks && enemy.stepTicks % (step.everyTicks ?? Infinity) === 0) {
    for (const attack of step.attacks) performEnemyAttack(state, enemy, attack, target);
  }
  enemy.stepTicks++;
}

const nextStepIndex = (steps: readonly EnemyStep[], index: number): number =>
  index + 1 < steps.length ? index + 1 : steps.findIndex(({ once }) => !once);

const shouldEnterPhase = (
  { world }: RunState,
  enemy: Enemy,
  { atHealth, whenAlone }: EnemyPhase,
): boolean =>
  enemy.health <= atHealth * enemy.maxHealth ||
  (whenAlone === true &&
    !world.enemies.some((other) => other !== enemy && other.kind === enemy.kind));

function isStepOver(enemy: Enemy, target: Player): boolean {
  if (enemy.stepTicks === 0) return false;
  return (
    enemy.stepTicks >= enemy.stepLength ||
    distance(enemy, target) < (currentAiStep(enemy).untilWithin ?? 0)
  );
}

function enterNextPhase(state: RunState, enemy: Enemy, target: Player): void {
  const { world, effects } = state;
  enemy.phase++;
  enemy.step = enemy.stepTicks = 0;
  removeWarningZones(world, enemy);
  removeAnchoredHazards(world, enemy);
  effects.events.push({ type: 'rage', x: enemy.x, y: enemy.y, look: enemy.kind });
  startHitStop(state, HIT_STOP_TICKS.phaseChange);
  performLastPhaseAttacks(state, enemy, target);
}

function nextFacing(enemy: Enemy, { face }: EnemyStep, target: Player): number {
  switch (face?.type) {
    case undefined:
      return vectorToTurns({ x: target.x - enemy.x, y: target.y - enemy.y });
    case 'lock':
      if (enemy.stepTicks > 0) return enemy.facing;
      return turnsToward(
        enemy,
        isDashing(target) ? target : predictPosition(target, face.leadTicks),
      );
    case 'keep':
      return enemy.facing;
    case 'track': {
      const limit = toPerTickRate(face.turnsPerSecond);
      return wrapTurns(
        enemy.facing + clamp(turnsBetween(enemy.facing, turnsToward(enemy, target)), -limit, limit),
      );
    }
    case 'travel':
      return enemy.vx === 0 && enemy.vy === 0
        ? enemy.facing
        : vectorToTurns({ x: enemy.vx, y: enemy.vy });
    case 'spin':
      return wrapTurns(enemy.facing + toPerTickRate(face.turnsPerSecond));
  }
}
