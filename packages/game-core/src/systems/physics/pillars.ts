import type { ArenaFixtureView } from '@void-gladiator/protocol';
import {
  distance,
  distanceToSegment,
  offsetPoint,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import type { MovingBody } from '../../state/entities.ts';
import { currentWaveSpec } from '../../state/mode-and-wave.ts';
import type { RunState } from '../../state/run-state.ts';

const fixturesOf = (state: RunState): readonly ArenaFixtureView[] =>
  currentWaveSpec(state).map.fixtures;

/** Moves a body out of any pillar that it overlaps, so that it slides around the pillar. */
export function pushOutOfPillars(state: RunState, body: MovingBody, radius: number): void {
  for (const pillar of fixturesOf(state)) {
    const clearance = pillar.radius + radius;
    if (pillar.kind !== 'pillar' || distance(pillar, body) >= clearance) continue;
    // The small extra angle keeps a body that hits the pillar head-on from getting stuck.
    const { x, y } = offsetPoint(pillar, turnsToward(pillar, body) + 0.002, clearance);
    body.vx += x - body.x;
    body.vy += y - body.y;
    body.x = x;
    body.y = y;
  }
}

export const isPillarBetween = (state: RunState, from: Vec, to: Vec): boolean =>
  fixturesOf(state).some(
    (pillar) => pillar.kind === 'pillar' && distanceToSegment(pillar, from, to) < pillar.radius,
  );
