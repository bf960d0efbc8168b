import {
  MAX_BOARD_ANIMATION_TICKS,
  type BoardCell,
  type BoardView,
  type KeyLabels,
} from '@void-gladiator/protocol';
import { mixColors, type MotionAndEffectSettings } from '@void-gladiator/renderer-pixels';
import { fillKeyPlaceholders, textWidth, truncateText } from '@void-gladiator/ui';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { toReadableColor } from '../canvas/readable-color.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { layOutKeyHints } from '../screens/key-hints.ts';
import {
  blankSpan,
  centreLine,
  paintCentredLine,
  paintLine,
  styledSpan,
  withBackground,
} from '../screens/styled-line.ts';
import { TONE_STYLES } from '../screens/tone-styles.ts';
import { wrapText } from '../screens/word-wrap.ts';
import { createArrangementCache } from './arrangement-cache.ts';
import { BOARD_FOOTER_ROWS } from './arrangement.ts';
import { paintCellAnimations } from './cell-animations.ts';
import { paintBoardGrid } from './grid.ts';
import { layOutBoard } from './layout.ts';
import { paintRuleStrip } from './rule-strip.ts';
import { paintSidePanel } from './side-panel.ts';
import { createTextCells } from './text-cells.ts';

export interface BoardPaintOptions extends Pick<MotionAndEffectSettings, 'motion'> {
  keys: KeyLabels;
  /** Whether a menu or dialog is open over the board. */
  isCovered: boolean;
}

export type BoardPainter = (
  canvas: CellCanvas,
  board: BoardView,
  options: BoardPaintOptions,
) => HitRegion[];

const DIM_SHARE = 0.55;

/** Paints the title and the status. A space sets each off from a border that they are written on. */
function paintHeader(
  canvas: CellCanvas,
  { column, row, width }: CellRect,
  board: BoardView,
  keys: KeyLabels,
): void {
  const status = truncateText(fillKeyPlaceholders(board.status, keys), Math.floor(width / 2) + 4);
  const titleWidth = width - textWidth(status) - 2;
  const title = truncateText(fillKeyPlaceholders(board.title, keys), titleWidth);
  const subtitle = board.subtitle && ` · ${fillKeyPlaceholders(board.subtitle, keys)}`;
  const { color = null } = board;
  const subtitleStyle = color === null ? TONE_STYLES.dim : { fg: toReadableColor(color) };
  const left = [
    styledSpan(title, TONE_STYLES.accent),
    styledSpan(truncateText(subtitle, titleWidth - textWidth(title)), subtitleStyle),
  ];
  const right = styledSpan(status && ` ${status} `, TONE_STYLES.plain);
  paintLine(canvas, column - 1, row, [blankSpan(1), ...left, blankSpan(1)]);
  paintLine(canvas, column + width - textWidth(status) - 1, row, [right]);
}

/**
 * Paints the message and the key hints. A long message extends up over the board instead of being
 * cut.
 */
function paintFooter(
  canvas: CellCanvas,
  bounds: CellRect,
  board: BoardView,
  keys: KeyLabels,
): HitRegion[] {
  const end = bounds.row + bounds.height;
  const hints = layOutKeyHints(board.hints, keys, bounds.width - 2);
  const { text, tone } = board.message ?? { text: '', tone: 'plain' };
  const lines = wrapText(fillKeyPlaceholders(text, keys), bounds.width - 4);
  const top = Math.min(end - BOARD_FOOTER_ROWS, end - hints.length - lines.length);
  lines.forEach((line, index) => {
    const row = centreLine([styledSpan(line, TONE_STYLES[tone])], bounds.width);
    paintLine(canvas, bounds.column, top + index, withBackground(row, THEME.void));
  });
  return hints.flatMap((line, index) => paintCentredLine(canvas, end - hints.length + index, line));
}

/** Dims the board behind a menu. Only truecolor has dark enough shades. */
function dimBoard({ cells, colors }: CellCanvas): void {
  if (colors !== 'truecolor') return;
  for (const layer of [cells.fg, cells.bg])
    layer.set(layer.map((color) => mixColors(color, THEME.void, DIM_SHARE)));
}

/** Creates a painter for Proofs boards, which remembers its scroll position between frames. */
export function createBoardPainter(): BoardPainter {
  let scroll: BoardCell = { x: 0, y: 0 };
  const arrange = createArrangementCache();
  return (canvas, view, { keys, motion, isCovered }) => {
    const skipsAnimation = isCovered || motion === 'reduced';
    const board = skipsAnimation ? { ...view, ageTicks: MAX_BOARD_ANIMATION_TICKS } : view;
    const arrangement = arrange(canvas, view);
    const layout = layOutBoard(canvas, board, arrangement, scroll);
    scroll = layout.first;
    const textCells = createTextCells(canvas);
    const regions = paintBoardGrid(canvas, layout, board, textCells);
    paintHeader(canvas, layout.header, board, keys);
    if (arrangement.panel.place === 'below') paintRuleStrip(canvas, layout.panel, board.side, keys);
    else regions.push(...paintSidePanel(canvas, layout.panel, board.side, keys));
    paintCellAnimations(canvas, layout, board, textCells);
    if (!isCovered) return [...regions, ...paintFooter(canvas, layout.bounds, board, keys)];
    dimBoard(canvas);
    return [];
  };
}
