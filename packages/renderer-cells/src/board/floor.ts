import {
  cellRegion,
  type BoardView,
  type BoardCell,
  type PlacedTile,
  type Tile,
} from '@void-gladiator/protocol';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { CODE_POINT_MASK, SPACE } from '../canvas/rgb-cells.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { glare } from './flashes.ts';
import { isInSight, rectOf, type Layout } from './layout.ts';
import { paintStack, paintTile } from './stack.ts';

/** A chequer, so that cells can be counted. */
const FLOORS = [0x100e1c, 0x161326] as const;
/** How much of its step a figure has still to go, tick by tick. */
const SLIDE = [0.55, 0.2];

function paintFrame(canvas: Canvas, { floor, first, end }: Layout, board: BoardView): void {
  const style = { fg: THEME.frame };
  const [left, right] = [floor.column - 1, floor.column + floor.width];
  const [top, bottom] = [floor.row - 1, floor.row + floor.height];
  canvas.fill({ ...floor, column: left, width: floor.width + 2 }, '│', style);
  canvas.text(left, top, `╭${'─'.repeat(floor.width)}╮`, style);
  canvas.text(left, bottom, `╰${'─'.repeat(floor.width)}╯`, style);
  const more = { fg: THEME.accent, bold: true };
  const [column, row] = [(left + right) >> 1, (top + bottom) >> 1];
  if (first.y > 0) canvas.text(column - 1, top, ' ▲ ', more);
  if (end.y < board.height) canvas.text(column - 1, bottom, ' ▼ ', more);
  if (first.x > 0) canvas.put(left, row, '◄', more);
  if (end.x < board.width) canvas.put(right, row, '►', more);
}

function holdsLetter({ paint, columns }: Canvas, column: number, row: number): boolean {
  const glyph = (paint.glyph[row * columns + column] ?? SPACE) & CODE_POINT_MASK;
  return /\p{Lu}/u.test(String.fromCodePoint(glyph));
}

/** Brackets stand either side of the cell, and all but their feet give way to a neighbour's word. */
export function paintBrackets(canvas: Canvas, rect: Rect): void {
  const style = { fg: THEME.strong, bg: THEME.highlight, bold: true };
  const [left = '', right = ''] = canvas.ascii ? ['[[[', ']]]'] : ['┏┃┗', '┓┃┛'];
  const bottom = rect.row + rect.height - 1;
  const put = (column: number, row: number, glyph: string): void => {
    if (row === bottom || !holdsLetter(canvas, column, row)) canvas.put(column, row, glyph, style);
  };
  for (let y = 0; y < rect.height; y++) {
    const part = y === 0 ? 0 : y === rect.height - 1 ? 2 : 1;
    put(rect.column - 1, rect.row + y, left.charAt(part));
    put(rect.column + rect.width, rect.row + y, right.charAt(part));
  }
  if (canvas.colors === 'truecolor') glare(canvas, rect, THEME.accent, 0.15);
}

function cellsInSight({ first, end }: Layout): BoardCell[] {
  const across = end.x - first.x;
  return Array.from({ length: across * (end.y - first.y) }, (_, index) => ({
    x: first.x + (index % across),
    y: first.y + Math.floor(index / across),
  }));
}

function paintCell(canvas: Canvas, rect: Rect, { x, y }: BoardCell, tiles: readonly Tile[]): void {
  const hasChequer = canvas.colors === 'truecolor';
  paintStack(canvas, rect, tiles, FLOORS[hasChequer && (x + y) % 2 === 1 ? 1 : 0]);
  if (!hasChequer && tiles.length === 0) {
    canvas.put(rect.column + 1, rect.row, canvas.ascii ? '.' : '·', { fg: THEME.faint });
  }
}

export function paintFloor(canvas: Canvas, layout: Layout, board: BoardView): HitRegion[] {
  const left = SLIDE[board.ageTicks] ?? 0;
  const isSliding = (figure: PlacedTile): boolean =>
    left > 0 && !!figure.from && isInSight(layout, figure.from) && isInSight(layout, figure);
  const stacks = new Map<string, Tile[]>();
  for (const figure of board.tiles.filter((each) => !isSliding(each))) {
    const id = cellRegion(figure);
    stacks.set(id, [...(stacks.get(id) ?? []), figure.tile]);
  }
  paintFrame(canvas, layout, board);
  const regions = cellsInSight(layout).map((cell) => {
    const region = { ...rectOf(layout, cell), id: cellRegion(cell) };
    paintCell(canvas, region, cell, stacks.get(region.id) ?? []);
    return region;
  });
  for (const { x, y, tile, from = { x, y } } of board.tiles.filter(isSliding)) {
    const rect = rectOf(layout, { x: x + (from.x - x) * left, y: y + (from.y - y) * left });
    paintTile(canvas, rect, tile);
  }
  if (board.cursor && isInSight(layout, board.cursor)) {
    paintBrackets(canvas, rectOf(layout, board.cursor));
  }
  return regions;
}
