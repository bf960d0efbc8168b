import type { FixtureView } from '@void-gladiator/protocol';
import { distance, distanceToSegment, offset, turnsToward, type Vec } from '@void-gladiator/shared';
import { stageOf } from '../state/law.ts';
import type { RunState } from '../state/run-state.ts';
import type { Body } from '../state/world.ts';

const fixturesOf = (state: RunState): readonly FixtureView[] => stageOf(state).ground.fixtures;

/** Slides a body round any pillar that it has walked into. */
export function keepOffPillars(state: RunState, body: Body, radius: number): void {
  for (const pillar of fixturesOf(state)) {
    const clearance = pillar.radius + radius;
    if (pillar.kind !== 'pillar' || distance(pillar, body) >= clearance) continue;
    // The nudge keeps a body that comes dead on from standing there for good.
    const { x, y } = offset(pillar, turnsToward(pillar, body) + 0.002, clearance);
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
