import type { ActorLook, Sprite } from '@void-gladiator/protocol';
import {
  decorativeAnimationTick,
  isBlinkOnAtTick,
  isMirrored,
} from '@void-gladiator/renderer-pixels';
import type { Vec } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { toColumn, toRow } from './coordinates.ts';
import type { ArenaPaintContext } from './paint-context.ts';

const MIRROR_PAIRS = '() [] {} <> «» ┤├ /\\ ╱╲ ▌▐ ▖▗ ▘▝ ▙▟ ▛▜ ▚▞ db'.split(' ');
const MIRRORED = new Map(
  MIRROR_PAIRS.flatMap(([left = '', right = '']): [string, string][] => [
    [left, right],
    [right, left],
  ]),
);

const FLUTTER_TICKS = 7;

const QUESTION_MARK = { unicode: ['?'], ascii: ['?'] };
/** An actor with no entry in `Looks` is drawn as `?`, because it can still hurt the player. */
const UNKNOWN_ACTOR: ActorLook = {
  color: THEME.strong,
  small: QUESTION_MARK,
  large: QUESTION_MARK,
  core: '',
  turns: false,
  glow: 0,
};

export const getActorLook = (context: ArenaPaintContext, look: string): ActorLook =>
  context.looks.actors[look] ?? UNKNOWN_ACTOR;

/** Returns how many rows an actor's sprite has above its middle row. */
export const rowsAboveCentre = (context: ArenaPaintContext, look: string): number =>
  getActorLook(context, look)[context.spriteSize][context.glyphs].length >> 1;

const mirror = (line: string): string =>
  Array.from(line, (glyph) => MIRRORED.get(glyph) ?? glyph)
    .reverse()
    .join('');

/** Returns the sprite for this window's size and glyph set, mirrored if the actor faces left. */
export function chooseSprite(context: ArenaPaintContext, look: ActorLook, facing: number): Sprite {
  const sprite = look[context.spriteSize][context.glyphs];
  return isMirrored(look, facing) ? sprite.map(mirror) : sprite;
}

/** Returns the glyph pairs to swap in this frame. The id keeps actors from moving in step. */
export const chooseFlutter = (
  context: ArenaPaintContext,
  look: ActorLook,
  id: number,
): ActorLook['flutter'] =>
  isBlinkOnAtTick(decorativeAnimationTick(context) + id * 3, FLUTTER_TICKS)
    ? undefined
    : look.flutter;

export const animateGlyph = (glyph: string, flutter: ActorLook['flutter']): string =>
  flutter?.find((pair) => pair[0] === glyph)?.[1] ?? glyph;

/**
 * Calls `visit` for each non-blank cell of a sprite centred on `at`. `depth` runs from 0 in the
 * sprite's top row to 1 in its bottom row. An `@` counts as blank, because only the local gladiator
 * shows one.
 */
export function forEachSpriteCell(
  context: ArenaPaintContext,
  sprite: Sprite,
  at: Vec,
  visit: (column: number, row: number, glyph: string, depth: number) => void,
): void {
  const width = sprite[0]?.length ?? 0;
  const height = sprite.length;
  // A sprite of even width or height is centred on the line between two cells.
  const left =
    toColumn(context, at.x + (width % 2 ? 0 : 0.5 / context.columnsPerUnit)) - (width >> 1);
  const top = toRow(context, at.y + (height % 2 ? 0 : 0.5 / context.rowsPerUnit)) - (height >> 1);
  sprite.forEach((line, down) => {
    for (let across = 0; across < width; across++) {
      const glyph = line[across] ?? ' ';
      if (glyph !== ' ' && glyph !== '@')
        visit(left + across, top + down, glyph, down / Math.max(1, height - 1));
    }
  });
}
