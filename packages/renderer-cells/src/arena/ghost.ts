import type { GhostFigure, Sprite, View } from '@void-gladiator/protocol';
import { GHOST_COLOR, isInDarkness, mixColors } from '@void-gladiator/renderer-pixels';
import { hasManyColors } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { floorCellIndex } from './coordinates.ts';
import { LAYER } from './layers.ts';
import { isLitByHazard } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { chooseSprite, forEachSpriteCell, getActorLook } from './sprite.ts';

/** These are hollow, and have no letter or `@`, so that without colour they look like no other actor. */
const SMALL_SPRITE: Sprite = ['(_)'];
const OUTLINE_SPRITE: Sprite = ['.-.', '| |', "'~'"];
const FALLEN_SPRITE: Sprite = ['___'];

/** How much of the ghost's colour is mixed into the floor's. Solid blocks need less than thin glyphs. */
const GHOST_SHARES = { blocks: 0.33, thin: 0.65 };
const FADE_STEPS = 3;

function chooseGhostSprite(
  context: ArenaPaintContext,
  { look, facing, pose }: GhostFigure,
): { sprite: Sprite; share: number } {
  const share = GHOST_SHARES.thin;
  if (pose === 'fallen') return { sprite: FALLEN_SPRITE, share };
  if (context.spriteSize === 'small') return { sprite: SMALL_SPRITE, share };
  // With few colours, the gladiator's own sprite could not be faint.
  if (!hasManyColors(context.canvas.colors) || context.canvas.ascii)
    return { sprite: OUTLINE_SPRITE, share };
  const sprite = chooseSprite(context, getActorLook(context, look), facing);
  return { sprite, share: GHOST_SHARES.blocks };
}

/**
 * Paints the ghost on the bare floor, and changes no background. Call it last, so that it can leave
 * out every cell that has a thing or a warning. It cannot be seen in the dark.
 */
export function paintGhost(context: ArenaPaintContext, view: View, figure: GhostFigure): void {
  if (isInDarkness(view, figure)) return;
  const { canvas, layers, floorLook } = context;
  const { sprite, share } = chooseGhostSprite(context, figure);
  const opacity = Math.ceil(figure.opacity * FADE_STEPS) / FADE_STEPS;
  const fg = hasManyColors(canvas.colors)
    ? mixColors(floorLook.ground, GHOST_COLOR, share * opacity)
    : THEME.faint;
  forEachSpriteCell(context, sprite, figure, (column, row, glyph) => {
    const cell = floorCellIndex(context, column, row);
    if (cell < 0 || layers[cell] !== LAYER.floor || isLitByHazard(context, cell)) return;
    canvas.putGlyph(column, row, glyph, { fg, bg: canvas.cells.bg[cell] });
  });
}
