// Two strategies that ignore the enemies. They are baselines for balance: neither should do well.
import { ARENA_SIZE } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { IDLE_INTENT, type BotStrategy } from './bot-strategy.ts';

/** The distance from the walls at which the circler runs its laps. */
const LAP_INSET_UNITS = 6;

export const stayIdle: BotStrategy['fight'] = () => IDLE_INTENT;

export const runLaps: BotStrategy['fight'] = (_view, me) => ({
  ...IDLE_INTENT,
  direction: clockwise(me),
});

function clockwise({ x, y }: Vec): Vec {
  if (y <= LAP_INSET_UNITS && x < ARENA_SIZE.width - LAP_INSET_UNITS) return { x: 1, y: 0 };
  if (x >= ARENA_SIZE.width - LAP_INSET_UNITS && y < ARENA_SIZE.height - LAP_INSET_UNITS)
    return { x: 0, y: 1 };
  if (y >= ARENA_SIZE.height - LAP_INSET_UNITS && x > LAP_INSET_UNITS) return { x: -1, y: 0 };
  return { x: 0, y: -1 };
}
