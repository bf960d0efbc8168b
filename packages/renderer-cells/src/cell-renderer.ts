import { MIN_WINDOW, type Frame, type KeyLabels, type Looks } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { paintArena } from './arena/paint-arena.ts';
import { createStage, type Comfort, type Stage } from './arena/stage.ts';
import { arenaPointIn } from './arena/viewport.ts';
import { createBoardPainter } from './board/paint-board.ts';
import { covers, createCanvas, type ColorDepth, type GlyphSet } from './canvas/canvas.ts';
import type { RgbCells } from './canvas/rgb-cells.ts';
import { advanceEffects } from './effects/advance.ts';
import { createEffects } from './effects/effects.ts';
import type { HitRegion } from './screens/hit-region.ts';
import { paintScreen } from './screens/paint-screen.ts';
import { paintTimeline } from './screens/timeline.ts';
import { paintTooSmall } from './screens/too-small.ts';

/** The size and abilities of the window to paint for, and the player's display settings. */
export interface CellDisplay extends Comfort {
  columns: number;
  rows: number;
  colors: ColorDepth;
  glyphs: GlyphSet;
  keys: KeyLabels;
}

export interface CellRenderer {
  /** Call this with every tick's frame, painted or not, so that effects miss no event. */
  advance(frame: Frame): void;
  /** Paints the latest frame. The returned cells are valid until the next call. */
  paint(display: CellDisplay): RgbCells;
  /** Returns the id of the clickable item that was last painted in a cell. Cells count from 0. */
  regionAt(column: number, row: number): string | null;
  /** Returns the point of the arena that is under a cell, or the nearest point. */
  arenaPointAt(column: number, row: number): Vec;
}

/** The settings that the canvas and the arena's paint context are created for. */
type CanvasSettings = Omit<CellDisplay, 'keys'>;

const INITIAL_SETTINGS: CanvasSettings = {
  ...MIN_WINDOW,
  colors: 'none',
  glyphs: 'ascii',
  motion: 'full',
  effects: 'full',
};

/** Whether two displays are painted the same way, apart from their key labels. */
export const hasSameCanvasSettings = (a: CanvasSettings, b: CanvasSettings): boolean =>
  a.columns === b.columns &&
  a.rows === b.rows &&
  a.colors === b.colors &&
  a.glyphs === b.glyphs &&
  a.motion === b.motion &&
  a.effects === b.effects;

const createContextFor = (settings: CanvasSettings, looks: Looks): Stage =>
  createStage(createCanvas(settings.columns, settings.rows, settings), looks, settings);

/** Creates a renderer that paints with `defaultLooks`, except in a replay, which has its own. */
export function createCellRenderer(defaultLooks: Looks): CellRenderer {
  const paintBoard = createBoardPainter();
  let looks = defaultLooks;
  let settings = INITIAL_SETTINGS;
  let stage = createContextFor(settings, looks);
  let frame: Frame = { arena: null, screen: null };
  let effects = createEffects();
  let regions: HitRegion[] = [];

  function paintFrame({ columns, rows, keys, motion }: CellDisplay): HitRegion[] {
    const { canvas } = stage;
    canvas.clear();
    if (columns < MIN_WINDOW.columns || rows < MIN_WINDOW.rows) {
      paintTooSmall(canvas);
      return [];
    }
    if (frame.arena) paintArena(stage, frame.arena, effects, keys);
    const timeline = frame.playback?.timeline;
    const boardOptions = { keys, motion, isCovered: frame.screen !== null };
    return [
      ...(frame.board ? paintBoard(canvas, frame.board, boardOptions) : []),
      ...(frame.screen ? paintScreen(canvas, frame.screen, keys) : []),
      ...(timeline ? paintTimeline(canvas, stage.floor, timeline, keys) : []),
    ];
  }

  return {
    advance(next) {
      if (next.playback?.seekCount !== frame.playback?.seekCount) effects = createEffects();
      if (next.playback?.looks !== frame.playback?.looks) {
        looks = next.playback?.looks ?? defaultLooks;
        stage = createContextFor(settings, looks);
      }
      frame = next;
      if (next.arena)
        effects = advanceEffects(effects, next.arena.view, looks, next.arena.localPlayer);
    },
    paint(display) {
      if (!hasSameCanvasSettings(settings, display)) {
        settings = { ...display };
        stage = createContextFor(settings, looks);
      }
      regions = paintFrame(display);
      return stage.canvas.paint;
    },
    regionAt: (column, row) => regions.findLast((each) => covers(each, column, row))?.id ?? null,
    arenaPointAt: (column, row) => arenaPointIn(stage, column, row),
  };
}
