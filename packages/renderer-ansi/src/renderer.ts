import { SMALLEST_WINDOW, type Frame, type KeyLabels, type Looks } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { paintArena } from './arena/paint-arena.ts';
import { createStage, type Stage } from './arena/stage.ts';
import { arenaPointIn } from './arena/viewport.ts';
import { createCanvas, type Canvas, type GlyphSet } from './canvas/canvas.ts';
import type { ColorDepth } from './canvas/palette.ts';
import { createEncoder } from './cells/encoder.ts';
import { advanceEffects } from './effects/advance.ts';
import { createEffects } from './effects/effects.ts';
import type { HitRegion } from './screens/hit-region.ts';
import { paintScreen } from './screens/paint-screen.ts';
import { paintTooSmall } from './screens/too-small.ts';

export interface Display {
  columns: number;
  rows: number;
  colors: ColorDepth;
  glyphs: GlyphSet;
  keys: KeyLabels;
  palette: 'standard' | 'colorblind';
  /** `reduced` has no shake, flashes or blinking. */
  motion: 'full' | 'reduced';
  /** `light` leaves out decoration, for a slow link. */
  effects: 'full' | 'light';
}

export interface Renderer {
  /** Takes each tick's frame, even when the terminal is too slow to be drawn to. */
  advance(frame: Frame): void;
  /** The bytes that bring the terminal up to the last frame: none if nothing has changed. */
  render(display: Display): Uint8Array;
  /** Makes the next render redraw in full. */
  invalidate(): void;
  /** The id of the menu item or card last drawn in this cell. Cells count from 0. */
  regionAt(column: number, row: number): string | null;
  arenaPointAt(column: number, row: number): Vec;
}

const suits = (canvas: Canvas, display: Display): boolean =>
  canvas.columns === display.columns &&
  canvas.rows === display.rows &&
  canvas.colors === display.colors &&
  canvas.ascii === (display.glyphs === 'ascii');

const covers = (region: HitRegion, column: number, row: number): boolean =>
  column >= region.column &&
  column < region.column + region.width &&
  row >= region.row &&
  row < region.row + region.height;

export function createRenderer(looks: Looks): Renderer {
  const encoder = createEncoder();
  const stageFor = (display: Pick<Display, 'columns' | 'rows' | 'colors' | 'glyphs'>): Stage =>
    createStage(createCanvas(display.columns, display.rows, display), looks);
  let stage = stageFor({ ...SMALLEST_WINDOW, colors: 'none', glyphs: 'ascii' });
  let frame: Frame = { arena: null, screen: null };
  let effects = createEffects();
  let regions: HitRegion[] = [];

  function paint({ columns, rows, keys }: Display): HitRegion[] {
    stage.canvas.clear();
    if (columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows) {
      paintTooSmall(stage.canvas);
      return [];
    }
    if (frame.arena) paintArena(stage, frame.arena, effects, keys);
    return frame.screen ? paintScreen(stage.canvas, frame.screen, keys) : [];
  }

  return {
    advance(next) {
      frame = next;
      if (next.arena) effects = advanceEffects(effects, next.arena.view, looks);
    },
    render(display) {
      if (!suits(stage.canvas, display)) {
        stage = stageFor(display);
        encoder.invalidate();
      }
      regions = paint(display);
      return encoder.encode(stage.canvas.toCells());
    },
    invalidate: () => encoder.invalidate(),
    regionAt: (column, row) => regions.findLast((each) => covers(each, column, row))?.id ?? null,
    arenaPointAt: (column, row) => arenaPointIn(stage, column, row),
  };
}
