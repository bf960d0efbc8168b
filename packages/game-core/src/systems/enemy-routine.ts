// What each enemy means to do: it plays its phase's steps in a loop.
import { enemyKind, FREEZE_TICKS, type Phase, type Step } from '@void-gladiator/content';
import {
  clamp,
  distance,
  nextFraction,
  turnsBetween,
  turnsOf,
  turnsToward,
  wrapTurns,
} from '@void-gladiator/shared';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy } from '../state/world.ts';
import { isDashing } from './dash.ts';
import { makeAttack } from './enemy-attacks.ts';
import { freeze } from './freeze.ts';
import { ahead, nearest, perTick } from './geometry.ts';
import { endHazardsOf } from './hazards.ts';
import { isEnemyTick } from './stillness.ts';
import { withdrawWarnings } from './zones.ts';

export function stepOf(enemy: Enemy): Step {
  const step = enemyKind(enemy.kind).phases[enemy.phase]?.steps[enemy.step];
  if (!step) throw new RangeError(`${enemy.kind} has no step ${enemy.phase}/${enemy.step}.`);
  return step;
}

export const preyOf = ({ players }: RunState, enemy: Enemy): Player | null =>
  nearest(enemy, players, isStanding);

export function runEnemyRoutines(state: RunState): void {
  for (const enemy of state.world.enemies) {
    const prey = preyOf(state, enemy);
    if (enemy.entranceTicks > 0) enemy.entranceTicks--;
    else if (enemy.stunTicks > 0) enemy.stunTicks--;
    else if (prey && isEnemyTick(state.world)) runRoutine(state, enemy, prey);
  }
}

function runRoutine(state: RunState, enemy: Enemy, prey: Player): void {
  const { phases } = enemyKind(enemy.kind);
  const next = phases[enemy.phase + 1];
  if (next && isDue(state, enemy, next)) enterNextPhase(state, enemy);
  else if (isStepOver(enemy, prey)) {
    enemy.step = (enemy.step + 1) % (phases[enemy.phase]?.steps.length ?? 1);
    enemy.stepTicks = 0;
  }

  const step = stepOf(enemy);
  if (enemy.stepTicks === 0) {
    const slack = step.slackTicks ? nextFraction(state.random.combat) * step.slackTicks : 0;
    enemy.stepLength = step.ticks + Math.floor(slack);
  }
  enemy.facing = facingOf(enemy, step, prey);
  if (step.attacks && enemy.stepTicks % (step.everyTicks ?? Infinity) === 0) {
    for (const attack of step.attacks) makeAttack(state, enemy, attack, prey);
  }
  enemy.stepTicks++;
}

const isDue = ({ world }: RunState, enemy: Enemy, { atHealth, whenAlone }: Phase): boolean =>
  enemy.health <= atHealth * enemy.maxHealth ||
  (whenAlone === true &&
    !world.enemies.some((other) => other !== enemy && other.kind === enemy.kind));

function isStepOver(enemy: Enemy, prey: Player): boolean {
  if (enemy.stepTicks === 0) return false;
  return (
    enemy.stepTicks >= enemy.stepLength || distance(enemy, prey) < (stepOf(enemy).untilWithin ?? 0)
  );
}

function enterNextPhase(state: RunState, enemy: Enemy): void {
  const { world, effects } = state;
  enemy.phase++;
  enemy.step = enemy.stepTicks = 0;
  withdrawWarnings(world, enemy);
  endHazardsOf(world, enemy);
  effects.events.push({ type: 'rage', x: enemy.x, y: enemy.y, look: enemy.kind });
  freeze(state, FREEZE_TICKS.rage);
}

function facingOf(enemy: Enemy, { face }: Step, prey: Player): number {
  switch (face?.type) {
    case undefined:
      return turnsToward(enemy, prey);
    case 'lock':
      if (enemy.stepTicks > 0) return enemy.facing;
      return turnsToward(enemy, isDashing(prey) ? prey : ahead(prey, face.leadTicks));
    case 'keep':
      return enemy.facing;
    case 'track': {
      const limit = perTick(face.turnsPerSecond);
      return wrapTurns(
        enemy.facing + clamp(turnsBetween(enemy.facing, turnsToward(enemy, prey)), -limit, limit),
      );
    }
    case 'travel':
      return enemy.vx === 0 && enemy.vy === 0
        ? enemy.facing
        : turnsOf({ x: enemy.vx, y: enemy.vy });
    case 'spin':
      return wrapTurns(enemy.facing + perTick(face.turnsPerSecond));
  }
}
