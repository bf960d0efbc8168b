import { MIN_WINDOW, type Frame, type KeyLabels, type Looks } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { paintArena } from './arena/paint-arena.ts';
import { createStage, type Comfort, type Stage } from './arena/stage.ts';
import { arenaPointIn } from './arena/viewport.ts';
import type { BoardPainter } from './board/painter.ts';
import { covers, createCanvas, type GlyphSet } from './canvas/canvas.ts';
import type { ColorDepth, PaletteName } from './canvas/palette.ts';
import { createEncoder } from './cells/encoder.ts';
import { advanceEffects } from './effects/advance.ts';
import { createEffects } from './effects/effects.ts';
import { afterFrame, afterTick, ticksToPay } from './ration.ts';
import type { HitRegion } from './screens/hit-region.ts';
import { paintScreen } from './screens/paint-screen.ts';
import { paintTimeline } from './screens/timeline.ts';
import { paintTooSmall } from './screens/too-small.ts';

export interface Display extends Comfort {
  columns: number;
  rows: number;
  colors: ColorDepth;
  glyphs: GlyphSet;
  keys: KeyLabels;
  palette: PaletteName;
}

export interface Renderer {
  /** Takes each tick's frame, even when the terminal is too slow to be drawn to. */
  advance(frame: Frame): void;
  /**
   * The bytes that bring the terminal up to the last frame: none if nothing has changed, or if
   * light effects hold this frame back.
   */
  render(display: Display): Uint8Array;
  /** Makes the next render redraw in full. */
  invalidate(): void;
  /** The id of the menu item or card last drawn in this cell. Cells count from 0. */
  regionAt(column: number, row: number): string | null;
  arenaPointAt(column: number, row: number): Vec;
}

type Setup = Omit<Display, 'keys'>;

const FIRST_SETUP: Setup = {
  ...MIN_WINDOW,
  colors: 'none',
  glyphs: 'ascii',
  palette: 'standard',
  motion: 'full',
  effects: 'full',
};

const isSameSetup = (a: Setup, b: Setup): boolean =>
  (Object.keys(FIRST_SETUP) as (keyof Setup)[]).every((field) => a[field] === b[field]);

/** A palette's colour codes are half as long. */
const colorsOf = ({ colors, effects }: Setup): ColorDepth =>
  colors === 'truecolor' && effects === 'light' ? '256' : colors;

/** Only what shows boards need hand in their painter. */
export function createRenderer(ownLooks: Looks, paintBoard?: BoardPainter): Renderer {
  let looks = ownLooks;
  const encoder = createEncoder();
  const stageFor = (setup: Setup): Stage =>
    createStage(
      createCanvas(setup.columns, setup.rows, { ...setup, colors: colorsOf(setup) }),
      looks,
      setup,
    );
  let setup = FIRST_SETUP;
  let stage = stageFor(setup);
  let frame: Frame = { arena: null, screen: null };
  let effects = createEffects();
  let regions: HitRegion[] = [];
  let debtTicks = 0;

  function invalidate(): void {
    encoder.invalidate();
    debtTicks = 0;
  }

  function paint({ columns, rows, keys, motion }: Display): HitRegion[] {
    stage.canvas.clear();
    if (columns < MIN_WINDOW.columns || rows < MIN_WINDOW.rows) {
      paintTooSmall(stage.canvas);
      return [];
    }
    if (frame.arena) paintArena(stage, frame.arena, effects, keys);
    const timeline = frame.playback?.timeline;
    const setting = { keys, motion, isCovered: frame.screen !== null };
    return [
      ...(frame.board && paintBoard ? paintBoard(stage.canvas, frame.board, setting) : []),
      ...(frame.screen ? paintScreen(stage.canvas, frame.screen, keys) : []),
      ...(timeline ? paintTimeline(stage.canvas, stage.floor, timeline, keys) : []),
    ];
  }

  return {
    advance(next) {
      if (next.playback?.seekCount !== frame.playback?.seekCount) effects = createEffects();
      if (next.playback?.looks !== frame.playback?.looks) {
        looks = next.playback?.looks ?? ownLooks;
        stage = stageFor(setup);
      }
      frame = next;
      debtTicks = afterTick(debtTicks);
      if (next.arena)
        effects = advanceEffects(effects, next.arena.view, looks, next.arena.localPlayer);
    },
    render(display) {
      if (!isSameSetup(setup, display)) {
        setup = { ...display };
        stage = stageFor(display);
        invalidate();
      }
      const isRationed = display.effects === 'light' && frame.screen === null;
      if (isRationed && debtTicks > 0) return new Uint8Array(0);
      regions = paint(display);
      const bytes = encoder.encode(stage.canvas.toCells());
      if (isRationed) debtTicks = afterFrame(debtTicks, ticksToPay(bytes.length, display));
      return bytes;
    },
    invalidate,
    regionAt: (column, row) => regions.findLast((each) => covers(each, column, row))?.id ?? null,
    arenaPointAt: (column, row) => arenaPointIn(stage, column, row),
  };
}
