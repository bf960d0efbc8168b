// Paints the whole canvas for one moment.
import type { BoardCell, Rgb } from '@void-gladiator/protocol';
import { BOARD_FLOOR_COLORS, THEME } from '@void-gladiator/renderer-cells';
import type { Vec } from '@void-gladiator/shared';
import type { BoardAnimation } from './board-animation.ts';
import { isInView, paintTile, type BoardPaintContext } from './paint-context.ts';
import { paintEffect } from './paint-effects.ts';
import { paintFireworks, paintWinWave } from './paint-win.ts';
import type { ShownTile } from './stacks.ts';
import { fillRoundRect } from './tile-style.ts';
import { isOnRoute, poseOf } from './tweens.ts';
import type { Viewport } from './viewport.ts';

export interface BoardPicture {
  view: Viewport;
  density: number;
  frameColor: Rgb;
  /** The top left of the view, in cells. It lies between cells while the board scrolls. */
  scroll: Vec;
  tiles: readonly ShownTile[];
  animation: BoardAnimation;
  /** The editor's cursor, or the cell of a hinted move. */
  marked: BoardCell | null;
  /** The cell under the mouse, or the one that was tapped. */
  pointed: BoardCell | null;
}

/** In CSS pixels. */
const FRAME_WIDTH = 1.5;
const FRAME_GAP = 2;

function paintFrame(
  { context, color }: BoardPaintContext,
  { view, density, frameColor }: BoardPicture,
): void {
  const [width, height] = [view.columns * view.cellSize, view.rows * view.cellSize];
  const rings = [
    [frameColor, FRAME_GAP + FRAME_WIDTH],
    [THEME.void, FRAME_GAP],
  ] as const;
  for (const [rgb, reach] of rings) {
    const by = Math.round(reach * density);
    context.fillStyle = color(rgb);
    fillRoundRect(
      context,
      [view.left - by, view.top - by, width + 2 * by, height + 2 * by],
      2 * by,
    );
  }
}

function paintFloor({ context, size, color, first, end }: BoardPaintContext): void {
  BOARD_FLOOR_COLORS.forEach((rgb, parity) => {
    context.fillStyle = color(rgb);
    for (let y = first.y; y < end.y; y++)
      for (let x = first.x + ((first.x + y + parity) % 2); x < end.x; x += 2)
        context.fillRect(x * size, y * size, size, size);
  });
}

function paintPointedCell({ context, size, color }: BoardPaintContext, { x, y }: BoardCell): void {
  context.globalAlpha = 0.16;
  context.fillStyle = color(THEME.strong);
  fillRoundRect(context, [x * size, y * size, size, size], size * 0.12);
  context.globalAlpha = 1;
}

/** A light outline on a dark one, so that it shows on any tile. */
function paintCursor({ context, size, color }: BoardPaintContext, { x, y }: BoardCell): void {
  const width = Math.max(2, Math.round(size / 20));
  context.beginPath();
  context.roundRect(
    x * size + width / 2,
    y * size + width / 2,
    size - width,
    size - width,
    size / 8,
  );
  for (const [rgb, lineWidth] of [
    [THEME.void, 2.5 * width],
    [THEME.strong, width],
  ] as const) {
    context.strokeStyle = color(rgb);
    context.lineWidth = lineWidth;
    context.stroke();
  }
}

export function paintBoard(
  base: Omit<BoardPaintContext, 'first' | 'end'>,
  picture: BoardPicture,
): void {
  const { context, size, nowMs } = base;
  const { view, scroll, tiles, animation, marked, pointed } = picture;
  const first = { x: Math.floor(scroll.x), y: Math.floor(scroll.y) };
  const end = { x: Math.ceil(scroll.x + view.columns), y: Math.ceil(scroll.y + view.rows) };
  const paint = { ...base, first, end };
  const [scrollX, scrollY] = [Math.round(scroll.x * size), Math.round(scroll.y * size)];
  const effects = animation.effects.filter((effect) => isInView(paint, effect));
  const win = effects.find(({ kind }) => kind === 'win');

  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  paintFrame(paint, picture);
  context.translate(view.left - scrollX, view.top - scrollY);

  context.save();
  if (first.x !== scroll.x || first.y !== scroll.y) {
    context.beginPath();
    context.rect(scrollX, scrollY, view.columns * size, view.rows * size);
    context.clip();
  }
  paintFloor(paint);
  for (const { placed, face } of tiles) {
    const pose = poseOf(placed, animation.tweens, nowMs);
    // The marker of what lies beneath belongs to the route's last cell.
    const shown = isOnRoute(placed, animation.tweens, nowMs) ? { tile: face.tile } : face;
    if (isInView(paint, placed.route ? pose : placed)) paintTile(paint, shown, pose);
  }
  if (win) paintWinWave(paint, win);
  if (pointed && isInView(paint, pointed)) paintPointedCell(paint, pointed);
  if (marked && isInView(paint, marked)) paintCursor(paint, marked);
  context.restore();

  for (const effect of effects) paintEffect(paint, effect);
  if (win) paintFireworks(paint, win);
}
