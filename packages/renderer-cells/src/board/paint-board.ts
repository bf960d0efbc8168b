import {
  MAX_FLASH_TICKS,
  type BoardView,
  type BoardCell,
  type KeyLabels,
} from '@void-gladiator/protocol';
import type { Comfort } from '../arena/stage.ts';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { mix } from '../canvas/rgb.ts';
import { fillKeys, shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { hintLines } from '../screens/hints.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { backed, centred, paintCentred, paintLine, span, spread } from '../screens/line.ts';
import { TONES } from '../screens/tones.ts';
import { wrap } from '../screens/wrap.ts';
import { paintFlashes } from './flashes.ts';
import { paintFloor } from './floor.ts';
import { FOOT_ROWS, layOut } from './layout.ts';
import { paintSide } from './side.ts';

export interface BoardSetting extends Pick<Comfort, 'motion'> {
  keys: KeyLabels;
  /** A screen lies over it. */
  isCovered: boolean;
}

export type BoardPainter = (canvas: Canvas, board: BoardView, setting: BoardSetting) => HitRegion[];

const DIMMING = 0.55;

function paintHeader(canvas: Canvas, whole: Rect, board: BoardView, keys: KeyLabels): void {
  const width = whole.width - 2;
  const status = shorten(fillKeys(board.status, keys), width / 2 + 4);
  const room = width - widthOf(status) - 2;
  const title = shorten(fillKeys(board.title, keys), room);
  const subtitle = board.subtitle && ` · ${fillKeys(board.subtitle, keys)}`;
  const left = [
    span(title, TONES.accent),
    span(shorten(subtitle, room - widthOf(title)), TONES.dim),
  ];
  paintLine(canvas, whole.column + 1, whole.row, spread(left, [span(status, TONES.plain)], width));
}

/** A message too long for its rows grows up over the board, rather than be cut. */
function paintFoot(canvas: Canvas, whole: Rect, board: BoardView, keys: KeyLabels): HitRegion[] {
  const end = whole.row + whole.height;
  const hints = hintLines(board.hints, keys, whole.width - 2);
  const { text, tone } = board.message ?? { text: '', tone: 'plain' };
  const lines = wrap(fillKeys(text, keys), whole.width - 4);
  const top = Math.min(end - FOOT_ROWS, end - hints.length - lines.length);
  lines.forEach((line, index) => {
    const row = centred([span(line, TONES[tone])], whole.width);
    paintLine(canvas, whole.column, top + index, backed(row, THEME.void));
  });
  return hints.flatMap((line, index) => paintCentred(canvas, end - hints.length + index, line));
}

/** Only full colour has the shades for it. */
function dim({ paint, colors }: Canvas): void {
  if (colors !== 'truecolor') return;
  for (const inks of [paint.fg, paint.bg])
    inks.set(inks.map((ink) => mix(ink, THEME.void, DIMMING)));
}

/** It remembers how far the board has scrolled. */
export function createBoardPainter(): BoardPainter {
  let scroll: BoardCell = { x: 0, y: 0 };
  return (canvas, view, { keys, motion, isCovered }) => {
    const isStill = isCovered || motion === 'reduced';
    const board = isStill ? { ...view, ageTicks: MAX_FLASH_TICKS } : view;
    const layout = layOut(canvas, board, scroll);
    scroll = layout.first;
    paintHeader(canvas, layout.whole, board, keys);
    const regions = [
      ...paintFloor(canvas, layout, board),
      ...paintSide(canvas, layout.side, board.side, keys),
    ];
    paintFlashes(canvas, layout, board);
    if (!isCovered) return [...regions, ...paintFoot(canvas, layout.whole, board, keys)];
    dim(canvas);
    return [];
  };
}
