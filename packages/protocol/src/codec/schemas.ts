// What travels beside the Views, with its ranges.
import * as v from 'valibot';
import { DIRECTIONS, HEADINGS, type PlayerAction, type Command } from '../command.ts';
import type { Glyphs, Looks } from '../looks.ts';
import { printableTextSchema as text } from '../control-characters.ts';
import { MAX_PLAYERS } from './measures.ts';

type Schema<T> = v.GenericSchema<T>;

const between = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const whole = (least: number, most: number): Schema<number> =>
  v.pipe(between(least, most), v.integer());

/** The mouse can point far outside the arena. */
const coordinate = whole(-10_000, 10_000);

export const ActionSchema: Schema<PlayerAction> = v.variant('type', [
  v.object({ type: v.literal('move_start'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.literal('move_stop'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.literal('aim'), heading: v.nullable(whole(0, HEADINGS - 1)) }),
  v.object({ type: v.literal('aim_at'), x: coordinate, y: coordinate }),
  v.object({ type: v.literal('auto_fire'), on: v.boolean() }),
  v.object({ type: v.literal('select'), card: whole(0, 255) }),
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

export const CommandSchema: Schema<Command> = v.intersect([
  v.union([ActionSchema, v.object({ type: v.literal('presence'), present: v.boolean() })]),
  v.object({ player: whole(0, MAX_PLAYERS - 1) }),
]);

const color = whole(0, 0xffffff);
const glyphs = <T>(each: Schema<T>): Schema<Glyphs<T>> => v.object({ unicode: each, ascii: each });
const sprite = glyphs(v.pipe(v.array(text(1, 64)), v.minLength(1), v.maxLength(32)));
const named = <T>(look: Schema<T>): Schema<Record<string, T>> =>
  v.pipe(v.record(text(1, 64), look), v.maxEntries(1024));

export const LooksSchema: Schema<Looks> = v.object({
  actors: named(
    v.object({
      color,
      small: sprite,
      large: sprite,
      core: text(0, 64),
      turns: v.boolean(),
      flutter: v.optional(v.pipe(v.array(text(2, 2)), v.maxLength(32))),
      glow: between(0, 64),
    }),
  ),
  shots: named(v.object({ color, glyphs: glyphs(text(1, 4)), trail: between(0, 64) })),
  zones: named(
    v.object({
      color,
      style: v.picklist(['sight', 'lane', 'strike', 'fire', 'beam', 'blast', 'web', 'target']),
    }),
  ),
  icons: named(v.object({ color, glyph: glyphs(text(1, 4)) })),
  floors: named(v.object({ ground: color, grain: color, wall: color })),
});
