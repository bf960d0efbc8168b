import type { Vec } from '@void-gladiator/shared';
import type { Direction } from './command.ts';

/** One step on a grid whose rows count downwards. */
export const DIRECTION_OFFSETS: Readonly<Record<Direction, Vec>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
