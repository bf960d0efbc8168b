// Fans and rings of enemy shots.
import type { VolleyAttack } from '@void-gladiator/content';
import { offsetPoint, randomFraction, type Vec } from '@void-gladiator/shared';
import type { DamageSource } from '../../state/entities.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import type { RunState } from '../../state/run-state.ts';
import { launchEnemyShot } from '../combat/shots.ts';

/** Fires a volley from the edge of a round `shooter`. */
export function fireVolley(
  state: RunState,
  source: DamageSource,
  shooter: Vec & { facing: number; radius: number },
  { look, count, stepTurns, unitsPerSecond, gaps }: VolleyAttack,
): void {
  const middle = gaps ? randomFraction(state.random.combat) : shooter.facing;
  for (let i = 0; i < count; i++) {
    if (gaps && i % (count / gaps.count) < gaps.width) continue;
    const turns = middle + (i - (count - 1) / 2) * stepTurns;
    const from = offsetPoint(shooter, turns, shooter.radius);
    launchEnemyShot(state, source, { look, from, turns, unitsPerSecond });
  }
}

/** Returns a fan with the run's flanking shots added. A ring is not aimed, and stays as it is. */
export function withFlankingShots(state: RunState, volley: VolleyAttack): VolleyAttack {
  const flanking = activeModifiers(state).sources.find((each) => each.flankingShots)?.flankingShots;
  const isRing = volley.count * volley.stepTurns > 0.5;
  if (!flanking || isRing) return volley;
  return {
    ...volley,
    count: volley.count + 2 * flanking.perSide,
    stepTurns: Math.max(volley.stepTurns, flanking.stepTurns),
  };
}
