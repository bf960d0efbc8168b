import type { KeyLabels, ScreenView } from '@void-gladiator/protocol';
import { fitViewport } from '../arena/viewport.ts';
import type { Canvas } from '../canvas/canvas.ts';
import { fillKeys, shorten } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { framed } from './frame.ts';
import { hintLines } from './hints.ts';
import { joinRegions, type HitRegion } from './hit-region.ts';
import {
  backed,
  blankLines,
  centred,
  paintCentred,
  span,
  widest,
  type Line,
  type Room,
} from './line.ts';
import { stackBlocks } from './stack.ts';
import { TONES } from './tones.ts';

const HUD_ROWS = 2;
const FRAME_ROWS = 2;
/** A frame and one blank column, on both sides. */
const MARGIN_COLUMNS = 4;
const ROOMY_MARGIN_COLUMNS = 8;
const PAGE = { width: 76, height: 24 };
const FRAME = { glyphs: '╭╮╰╯─│', style: { fg: THEME.frame } };

const titleOf = ({ title }: ScreenView, { keys, width }: Room): Line =>
  title === '' ? [] : [span(shorten(fillKeys(title, keys), width), TONES.strong)];

function panelLines(screen: ScreenView, room: Room): Line[] {
  const head = titleOf(screen, room);
  const hints = hintLines(screen.hints, room.keys, room.width);
  const foot = hints.pop() ?? [];
  const labelsWidth = widest([head, foot, ...hints]);
  const height = room.height - HUD_ROWS - FRAME_ROWS - hints.length;
  const blocks = stackBlocks(screen.blocks, { ...room, height }, labelsWidth).flat();
  const padding = blocks.length + 2 <= height ? [[]] : [];
  const shown = blocks.slice(0, height + HUD_ROWS);
  const contentWidth = Math.max(labelsWidth, widest(shown));
  return framed([...padding, ...shown, ...padding, ...hints], {
    ...FRAME,
    width: Math.min(contentWidth + ROOMY_MARGIN_COLUMNS, room.width + MARGIN_COLUMNS),
    head,
    foot,
  }).map((line) => backed(line, THEME.panel));
}

function pageLines(screen: ScreenView, window: Room): Line[] {
  const height = Math.min(PAGE.height, window.height - HUD_ROWS - FRAME_ROWS);
  const width = Math.min(PAGE.width, window.width);
  const room = { ...window, width, fullWidth: width, height };
  const blocks = stackBlocks(screen.blocks, room, width).flat();
  const [foot = []] = hintLines(screen.hints, room.keys, width);
  return framed([...blocks, ...blankLines(height)].slice(0, height), {
    ...FRAME,
    width: width + MARGIN_COLUMNS,
    head: titleOf(screen, room),
    foot,
  }).map((line) => backed(line, THEME.panel));
}

/** Blanks round each block keep the arena's glyphs away from the words, and let its light through. */
function cleared(lines: readonly Line[]): readonly Line[] {
  const width = widest(lines);
  return width === 0 ? lines : lines.map((line) => centred(line, width + MARGIN_COLUMNS));
}

/** Fills the window's height: the blocks in the middle, and the hints on the last rows. */
function openLines(screen: ScreenView, room: Room): Line[] {
  const head = screen.title === '' ? [] : [titleOf(screen, room), []];
  const hints = hintLines(screen.hints, room.keys, room.width);
  const bodyHeight = room.height - hints.length;
  const height = bodyHeight - head.length - 2;
  const stack = stackBlocks(screen.blocks, { ...room, height }, 0);
  const body = [head, ...stack].flatMap(cleared);
  const top = Math.max(0, Math.floor((bodyHeight - body.length) / 2));
  const rows = Array.from({ length: bodyHeight }, (_, row) => body[row - top] ?? []);
  // Hints take their whole row, or half of the HUD would show beside them.
  return [...rows, ...hints.map((line) => centred(line, room.width + MARGIN_COLUMNS))];
}

const LAYOUTS = { panel: panelLines, page: pageLines, open: openLines };

/** Paints a screen over whatever the canvas holds. Returns where its items and cards are. */
export function paintScreen(canvas: Canvas, screen: ScreenView, keys: KeyLabels): HitRegion[] {
  const { columns, rows, colors, ascii } = canvas;
  const width = columns - MARGIN_COLUMNS;
  const { spriteSize } = fitViewport(columns, rows);
  const room = { width, fullWidth: width, height: rows, spriteSize, colors, ascii, keys };
  const lines = LAYOUTS[screen.layout](screen, room);
  const top = Math.floor((rows - lines.length) / 2);
  return joinRegions(lines.flatMap((line, index) => paintCentred(canvas, top + index, line)));
}
