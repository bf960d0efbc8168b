// Validates actions from a guest, and commands from a replay.
import * as v from 'valibot';
import {
  DIRECTIONS,
  HEADING_COUNT,
  SHOP_ITEMS,
  type PlayerAction,
  type Command,
} from '../command.ts';
import { MAX_PLAYERS } from '../max-players.ts';
import { integerBetween } from './number-schemas.ts';

/** The mouse can point far outside the arena. */
const coordinate = integerBetween(-10_000, 10_000);

export const PlayerActionSchema: v.GenericSchema<PlayerAction> = v.variant('type', [
  v.object({ type: v.literal('move_start'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.literal('move_stop'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.literal('aim'), heading: v.nullable(integerBetween(0, HEADING_COUNT - 1)) }),
  v.object({ type: v.literal('aim_at'), x: coordinate, y: coordinate }),
  v.object({ type: v.literal('auto_fire'), on: v.boolean() }),
  v.object({ type: v.literal('select'), card: integerBetween(0, 255) }),
  v.object({ type: v.literal('buy'), item: v.picklist(SHOP_ITEMS) }),
  v.object({
    type: v.picklist([
      'fire_press',
      'fire_release',
      'dash',
      'special',
      'pause',
      'confirm',
      'cancel',
    ]),
  }),
]);

export const CommandSchema: v.GenericSchema<Command> = v.intersect([
  v.union([PlayerActionSchema, v.object({ type: v.literal('presence'), present: v.boolean() })]),
  v.object({ player: integerBetween(0, MAX_PLAYERS - 1) }),
]);
