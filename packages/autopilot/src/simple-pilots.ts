// Two ways to play without looking. The game must not reward either.
import { ARENA } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { REST, type Pilot } from './pilot.ts';

const LAP_INSET = 6;

export const standStill: Pilot['fight'] = () => REST;

export const runLaps: Pilot['fight'] = (_view, me) => ({ ...REST, way: clockwise(me) });

function clockwise({ x, y }: Vec): Vec {
  if (y <= LAP_INSET && x < ARENA.width - LAP_INSET) return { x: 1, y: 0 };
  if (x >= ARENA.width - LAP_INSET && y < ARENA.height - LAP_INSET) return { x: 0, y: 1 };
  if (y >= ARENA.height - LAP_INSET && x > LAP_INSET) return { x: -1, y: 0 };
  return { x: 0, y: -1 };
}
