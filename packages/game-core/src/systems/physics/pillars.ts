import type { ArenaFixtureView } from '@void-gladiator/protocol';
import {
  distanceToVector,
  hypot,
  offsetPoint,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import type { MovingBody } from '../../state/entities.ts';
import { currentWaveSpec } from '../../state/mode-and-wave.ts';
import type { RunState } from '../../state/run-state.ts';

export const fixturesOf = (state: RunState): readonly ArenaFixtureView[] =>
  currentWaveSpec(state).map.fixtures;

/** Moves a body out of any pillar that it overlaps, so that it slides around the pillar. */
export function pushOutOfPillars(
  fixtures: readonly ArenaFixtureView[],
  body: MovingBody,
  radius: number,
): void {
  for (const pillar of fixtures) {
    const clearance = pillar.radius + radius;
    if (pillar.kind !== 'pillar' || hypot(pillar.x - body.x, pillar.y - body.y) >= clearance)
      continue;
    // The small extra angle keeps a body that hits the pillar head-on from getting stuck.
    const { x, y } = offsetPoint(pillar, turnsToward(pillar, body) + 0.002, clearance);
    body.vx += x - body.x;
    body.vy += y - body.y;
    body.x = x;
    body.y = y;
  }
}

/** Whether a body's move in this tick crossed a pillar. */
export function hasCrossedPillar(fixtures: readonly ArenaFixtureView[], body: MovingBody): boolean {
  for (const { kind, x, y, radius } of fixtures)
    if (kind === 'pillar' && distanceToVector(body.x - x, body.y - y, body.vx, body.vy) < radius)
      return true;
  return false;
}

export function isPillarBetween(state: RunState, from: Vec, to: Vec): boolean {
  for (const { kind, x, y, radius } of fixturesOf(state)) {
    if (kind !== 'pillar') continue;
    if (distanceToVector(x - from.x, y - from.y, to.x - from.x, to.y - from.y) < radius)
      return true;
  }
  return false;
}
