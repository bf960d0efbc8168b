// Checks that a fight stays readable. Each frame is compared with the same frame stripped of all
// decoration: wherever that one shows a threat, the real one must show the same.
import {
  createEffectState,
  createPixelPaintContext,
  paintPixelArena,
  PIXEL_LAYER,
  updateEffects,
} from '@void-gladiator/renderer-pixels';
import { LAYER } from '../arena/layers.ts';
import { paintArena } from '../arena/paint-arena.ts';
import { createArenaPaintContext } from '../arena/paint-context.ts';
import { createCellCanvas } from '../canvas/canvas.ts';
import { codePointAt, SPACE } from '../canvas/rgb-cells.ts';
import { createCellRenderer } from '../cell-renderer.ts';
import { choosesPixels } from '../pixel-arena/chooses-pixels.ts';
import { UPPER_HALF_BLOCK } from '../pixel-arena/half-blocks.ts';
import { PICTURE_ROW } from '../pixel-arena/text-over-picture.ts';

const AT_SIGN = '@'.codePointAt(0);

const withoutDecoration = (view, looks) => ({
  ...view,
  hud: { ...view.hud, banner: null, message: '', edicts: [], champion: null },
  players: view.players.map((player) => ({ ...player, schools: [] })),
  shots: view.shots.filter(({ hostile }) => hostile),
  zones: view.zones.filter(({ hostile }) => hostile),
  pickups: view.pickups.filter(({ look }) => !looks.icons[look].minor),
  allies: [],
});

function createGlyphComparer(looks, display) {
  const canvas = createCellCanvas(display.columns, display.rows, display);
  const context = createArenaPaintContext(canvas, looks, display);
  const threatLayers = [LAYER.hazard, LAYER.shield, LAYER.enemy, LAYER.hostileShot];
  return (shown, arena, effects) => {
    canvas.clear();
    paintArena(context, arena, effects, display.keys);
    const counts = { threats: 0, hidden: 0 };
    context.layers.forEach((layer, cell) => {
      if (layer < LAYER.hazard || !threatLayers.includes(layer)) return;
      counts.threats++;
      const { glyph, fg } = canvas.cells;
      if (shown.glyph[cell] !== glyph[cell] || shown.fg[cell] !== fg[cell]) counts.hidden++;
    });
    return counts;
  };
}

function createPixelComparer(looks, art, { columns, rows, motion, effects }) {
  const size = { width: columns, height: (rows - 2 * PICTURE_ROW) * 2 };
  const context = createPixelPaintContext({ ...size, motion, effects }, looks, art);
  const { floor, layers, picture } = context;
  return (shown, arena, effectState) => {
    paintPixelArena(context, arena, effectState);
    const counts = { threats: 0, hidden: 0 };
    for (let y = floor.top; y < floor.bottom; y++) {
      for (let x = floor.left; x < floor.right; x++) {
        const layer = layers[y * columns + x];
        if (layer < PIXEL_LAYER.hazard || layer === PIXEL_LAYER.player) continue;
        const cell = (PICTURE_ROW + (y >> 1)) * columns + x;
        const glyph = codePointAt(shown, cell);
        if (glyph === AT_SIGN) continue;
        const color = glyph === UPPER_HALF_BLOCK && y % 2 === 0 ? shown.fg[cell] : shown.bg[cell];
        const isText = glyph !== UPPER_HALF_BLOCK && glyph !== SPACE;
        counts.threats++;
        if (isText || color !== picture.pixels[y * columns + x]) counts.hidden++;
      }
    }
    return counts;
  };
}

/**
 * Returns a function that takes each tick's View, and counts the `@`s on the screen, the cells or
 * pixels that show a threat, and those of them that are hidden.
 */
export function createFightChecker(looks, art, display) {
  const renderer = createCellRenderer(looks, art);
  const compare = choosesPixels(display)
    ? createPixelComparer(looks, art, display)
    : createGlyphComparer(looks, display);
  let effects = createEffectState();
  return (view) => {
    const arena = { view, localPlayer: 0, showing: 'live' };
    renderer.advance({ arena, screen: null });
    const shown = renderer.paint(display);
    let atSigns = 0;
    for (let cell = 0; cell < shown.glyph.length; cell++)
      if (codePointAt(shown, cell) === AT_SIGN) atSigns++;
    effects = updateEffects(effects, view, looks, 0);
    // The banner of a victory or a defeat may lie over the fight, which is then decided.
    if (['victory', 'defeat'].includes(view.hud.banner?.kind))
      return { atSigns, threats: 0, hidden: 0 };
    const bare = { ...arena, view: withoutDecoration(view, looks) };
    return { atSigns, ...compare(shown, bare, { ...effects, list: [], labels: [] }) };
  };
}
