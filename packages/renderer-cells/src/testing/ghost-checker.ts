// Checks that a ghost hides nothing. Each frame is painted with the ghost and without it, and the two
// may differ only where the second shows bare floor.
import {
  createEffectState,
  createPixelPaintContext,
  paintPixelArena,
  PIXEL_LAYER,
  updateEffects,
} from '@void-gladiator/renderer-pixels';
import { LAYER } from '../arena/layers.ts';
import { isLitByHazard } from '../arena/lighting.ts';
import { paintArena } from '../arena/paint-arena.ts';
import { createArenaPaintContext } from '../arena/paint-context.ts';
import { createCellCanvas } from '../canvas/canvas.ts';

function createGlyphPainter(looks, display) {
  const canvas = createCellCanvas(display.columns, display.rows, display);
  const context = createArenaPaintContext(canvas, looks, display);
  const { glyph, fg, bg } = canvas.cells;
  return {
    shown: [glyph, fg],
    light: [bg, context.lightLevels],
    isBare: (cell) => context.layers[cell] === LAYER.floor && !isLitByHazard(context, cell),
    paint(arena, effects) {
      canvas.clear();
      paintArena(context, arena, effects, display.keys);
    },
  };
}

function createPixelPainter(looks, art, { columns, rows, motion, effects }) {
  const size = { width: columns, height: (rows - 2) * 2 };
  const context = createPixelPaintContext({ ...size, motion, effects }, looks, art);
  const { picture, layers, warningLevels, lightLevels, shadows } = context;
  return {
    shown: [picture.pixels],
    light: [lightLevels, shadows],
    isBare: (pixel) => layers[pixel] === PIXEL_LAYER.floor && warningLevels[pixel] === 0,
    paint: (arena, effectState) => paintPixelArena(context, arena, effectState),
  };
}

function listDifferences(arrays, others) {
  const indexes = new Set();
  arrays.forEach((array, which) => {
    const other = others[which];
    for (let index = 0; index < array.length; index++)
      if (array[index] !== other[index]) indexes.add(index);
  });
  return [...indexes];
}

/**
 * Returns a function that takes each tick's View and ghost. It counts the cells or pixels that the
 * ghost changes, those of them that showed something, and those whose light it changes.
 */
export function createGhostChecker(looks, art, display) {
  const [plain, withGhost] = [0, 1].map(() =>
    display.graphics === 'pixels'
      ? createPixelPainter(looks, art, display)
      : createGlyphPainter(looks, display),
  );
  let effects = createEffectState();
  return (view, ghost) => {
    effects = updateEffects(effects, view, looks, 0);
    const arena = { view, localPlayer: 0, showing: 'live' };
    plain.paint({ ...arena, ghost: { ...ghost, figure: null } }, effects);
    withGhost.paint({ ...arena, ghost }, effects);
    const changed = listDifferences(plain.shown, withGhost.shown);
    return {
      drawn: changed.length,
      hidden: changed.filter((index) => !plain.isBare(index)).length,
      lit: listDifferences(plain.light, withGhost.light).length,
    };
  };
}
