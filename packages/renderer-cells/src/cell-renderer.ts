import {
  isPlayableWindow,
  MIN_WINDOW_SIZE,
  type Frame,
  type KeyLabels,
  type Looks,
  type PixelArt,
  type SettingValues,
} from '@void-gladiator/protocol';
import {
  allowsDecorativeMotion,
  createEffectState,
  updateEffects,
  type MotionAndEffectSettings,
} from '@void-gladiator/renderer-pixels';
import type { Vec } from '@void-gladiator/shared';
import { paintArena } from './arena/paint-arena.ts';
import { createArenaPaintContext, type ArenaPaintContext } from './arena/paint-context.ts';
import { cellToArenaPoint } from './arena/viewport.ts';
import { createCellCanvas, rectContains, type ColorDepth, type GlyphSet } from './canvas/canvas.ts';
import type { RgbCells } from './canvas/rgb-cells.ts';
import { choosesPixels } from './pixel-arena/chooses-pixels.ts';
import {
  createHalfBlockContext,
  halfBlockToArenaPoint,
  paintHalfBlockArena,
  type HalfBlockContext,
} from './pixel-arena/paint-half-block-arena.ts';
import { createBoardPainter } from './proofs-board/paint-board.ts';
import type { HitRegion } from './screens/hit-region.ts';
import { announcementRowOf, paintAnnouncement } from './hud/announcement.ts';
import { paintNoticeBanner } from './screens/notice-banner.ts';
import { paintScreen } from './screens/paint-screen.ts';
import { measureTimelineHints, paintReplayTimeline } from './screens/replay-timeline.ts';
import type { ScreenArt } from './screens/styled-line.ts';
import { paintWindowTooSmall } from './screens/window-too-small.ts';

/**
 * The settings for painting a frame: the window's size and colour depth, and the player's display
 * choices.
 */
export interface CellRenderSettings extends MotionAndEffectSettings {
  columns: number;
  rows: number;
  colors: ColorDepth;
  glyphs: GlyphSet;
  graphics: SettingValues['graphics'];
  palette: SettingValues['palette'];
  keys: KeyLabels;
}

export interface CellRenderer {
  /** Call this with every tick's frame, painted or not, so that effects miss no event. */
  advance(frame: Frame): void;
  /** Paints the latest frame. The returned cells are valid until the next call. */
  paint(display: CellRenderSettings): RgbCells;
  /** Returns the id of the clickable item that was last painted in a cell. Cells count from 0. */
  regionAt(column: number, row: number): string | null;
  /** Returns the point of the arena that is under a cell, or the nearest point. */
  arenaPointAt(column: number, row: number): Vec;
}

/** The settings that the canvas and the arena's paint context are created for. */
type CanvasSettings = Omit<CellRenderSettings, 'keys'>;

const INITIAL_SETTINGS: CanvasSettings = {
  ...MIN_WINDOW_SIZE,
  colors: 'none',
  glyphs: 'ascii',
  graphics: 'glyphs',
  palette: 'standard',
  motion: 'full',
  effects: 'full',
};

/** Whether two sets of display settings are equal, ignoring their key labels. */
export const hasSameCanvasSettings = (a: CanvasSettings, b: CanvasSettings): boolean =>
  a.columns === b.columns &&
  a.rows === b.rows &&
  a.colors === b.colors &&
  a.glyphs === b.glyphs &&
  a.graphics === b.graphics &&
  a.palette === b.palette &&
  a.motion === b.motion &&
  a.effects === b.effects;

const createContextFor = (settings: CanvasSettings, looks: Looks): ArenaPaintContext =>
  createArenaPaintContext(
    createCellCanvas(settings.columns, settings.rows, settings),
    looks,
    settings,
  );

/**
 * Creates a renderer that paints with `defaultLooks`, except in a replay, which has its own. Without
 * `pixelArt` it has only the glyph look.
 */
export function createCellRenderer(defaultLooks: Looks, pixelArt?: PixelArt): CellRenderer {
  let paintBoard = createBoardPainter();
  let looks = defaultLooks;
  let settings = INITIAL_SETTINGS;
  let context = createContextFor(settings, looks);
  let halfBlocks: HalfBlockContext | null = null;
  let frame: Frame = { arena: null, screen: null };
  let effects = createEffectState();
  let regions: HitRegion[] = [];

  function createContexts(): void {
    context = createContextFor(settings, looks);
    halfBlocks =
      pixelArt && isPlayableWindow(settings) && choosesPixels(settings)
        ? createHalfBlockContext(context, pixelArt, settings.palette)
        : null;
  }

  const screenArt = (): ScreenArt => ({
    icons: looks.icons,
    actors: looks.actors,
    pixelArt,
    trim: frame.arena?.trim,
    hasPixelArena: halfBlocks !== null,
    isAnimated: allowsDecorativeMotion(settings),
  });

  function paintFrame({ keys, motion }: CellRenderSettings): HitRegion[] {
    const { canvas } = context;
    canvas.clear();
    if (!isPlayableWindow(settings)) {
      paintWindowTooSmall(canvas);
      return [];
    }
    const hud = halfBlocks?.hud ?? context;
    const timeline = frame.playback?.timeline;
    hud.timelineHintColumns = timeline ? measureTimelineHints(timeline, keys) : undefined;
    if (frame.arena && halfBlocks) paintHalfBlockArena(halfBlocks, frame.arena, effects, keys);
    else if (frame.arena) paintArena(context, frame.arena, effects, keys);
    const { floor } = hud;
    const boardOptions = { keys, motion, isCovered: frame.screen !== null };
    const hitRegions = [
      ...(frame.board ? paintBoard(canvas, frame.board, boardOptions) : []),
      ...(frame.screen ? paintScreen(canvas, frame.screen, keys, screenArt()) : []),
      ...(timeline ? paintReplayTimeline(canvas, floor, timeline, keys) : []),
    ];
    if (frame.announcement)
      paintAnnouncement(canvas, announcementRowOf(frame, canvas, floor), frame.announcement);
    if (frame.notice) paintNoticeBanner(canvas, frame.notice, frame.noticeTone);
    return hitRegions;
  }

  return {
    advance(next) {
      if (next.playback?.seekCount !== frame.playback?.seekCount) effects = createEffectState();
      if (next.playback?.looks !== frame.playback?.looks) {
        looks = next.playback?.looks ?? defaultLooks;
        createContexts();
      }
      // The Proofs puzzle mode never shows an arena, so an arena appearing means that Proofs was
      // closed. A new board painter forgets the board's scroll position.
      if (next.arena && !frame.arena) paintBoard = createBoardPainter();
      frame = next;
      if (next.arena)
        effects = updateEffects(effects, next.arena.view, looks, next.arena.localPlayer);
    },
    paint(display) {
      if (!hasSameCanvasSettings(settings, display)) {
        settings = { ...display };
        createContexts();
      }
      regions = paintFrame(display);
      return context.canvas.cells;
    },
    regionAt: (column, row) =>
      regions.findLast((each) => rectContains(each, column, row))?.id ?? null,
    arenaPointAt: (column, row) =>
      halfBlocks
        ? halfBlockToArenaPoint(halfBlocks, column, row)
        : cellToArenaPoint(context, column, row),
  };
}
