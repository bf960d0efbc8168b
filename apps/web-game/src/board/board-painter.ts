// Owns the board's canvas. It paints at the display's rate while something moves, and otherwise
// only when the picture changes.
import {
  DIRECTION_OFFSETS,
  DIRECTIONS,
  type BoardCell,
  type BoardView,
  type Direction,
  type Frame,
  type Rgb,
  type Settings,
} from '@void-gladiator/protocol';
import { frameColorOf } from '@void-gladiator/renderer-cells';
import { add, subtract, type Vec } from '@void-gladiator/shared';
import { toCssColor } from '../page/theme.ts';
import { animateTurn, NO_ANIMATION } from './canvas/board-animation.ts';
import { cameraPosition, glideCamera, placeCamera } from './canvas/camera.ts';
import { paintBoard } from './canvas/paint-board.ts';
import { listShownTiles, type ShownTile } from './canvas/stacks.ts';
import { createTileImages, type TileImages } from './canvas/tile-images.ts';
import {
  clampScroll,
  findCellAt,
  layOutViewport,
  scrollToFocus,
  type CanvasSize,
  type Viewport,
} from './canvas/viewport.ts';
import { watchCanvasSize } from './canvas/watch-canvas-size.ts';

/** The grid's place on its canvas, in CSS pixels, and the sides on which it has more cells. */
export interface GridBox {
  box: { left: number; top: number; width: number; height: number };
  moreSides: Direction[];
}

export interface BoardPainter {
  /** Takes every tick's Frame. */
  advance(frame: Frame): void;
  /** Paints on this canvas, until the returned function is called. */
  attach(canvas: HTMLCanvasElement): () => void;
  grid(): GridBox | null;
  /** The cell under a point of the window. */
  cellAt(point: Vec): BoardCell | null;
  /** Highlights a cell until the tiles change. */
  pointAt(cell: BoardCell | null): void;
  scrollBy(cells: Vec): void;
  /** Scrolls by half of the view. */
  scrollTowards(side: Direction): void;
}

const isSameCell = (a: BoardCell | null, b: BoardCell | null): boolean =>
  a?.x === b?.x && a?.y === b?.y;

const markedCellOf = ({ cursor, hintedCell }: BoardView): BoardCell | null =>
  cursor ?? hintedCell ?? null;

export function createBoardPainter(settings: () => Settings): BoardPainter {
  let surface: { canvas: HTMLCanvasElement; size: CanvasSize } | null = null;
  let board: BoardView | null = null;
  let view: Viewport | null = null;
  let images: TileImages | null = null;
  let tiles: ShownTile[] = [];
  let animation = NO_ANIMATION;
  let camera = placeCamera({ x: 0, y: 0 });
  let pointed: BoardCell | null = null;
  let palette = settings().palette;
  let isPaintDue = false;

  const isStill = (): boolean => settings().motion === 'reduced';
  const color = (rgb: Rgb): string => toCssColor(rgb, palette);

  function paint(): void {
    const context = surface?.canvas.getContext('2d');
    if (!surface || !context || !board || !view) return;
    const nowMs = performance.now();
    if (nowMs >= animation.endMs) animation = NO_ANIMATION;
    images ??= createTileImages(view.cellSize, color);
    const scroll = cameraPosition(camera, nowMs);
    const { density } = surface.size;
    paintBoard(
      { context, size: view.cellSize, color, images, nowMs },
      {
        view,
        density,
        frameColor: frameColorOf(board),
        scroll,
        tiles,
        animation,
        marked: markedCellOf(board),
        pointed,
      },
    );
    if (nowMs < Math.max(animation.endMs, camera.endMs)) requestPaint();
  }

  function requestPaint(): void {
    if (isPaintDue) return;
    isPaintDue = true;
    requestAnimationFrame(() => {
      isPaintDue = false;
      paint();
    });
  }

  function layOut(): void {
    if (!surface || !board) return;
    const next = layOutViewport(surface.size, board);
    if (next.cellSize !== view?.cellSize) images = null;
    view = next;
    camera = placeCamera(scrollToFocus(camera.target, view, board));
  }

  function scrollTo(target: BoardCell): void {
    camera = isStill() ? placeCamera(target) : glideCamera(camera, target, performance.now());
    requestPaint();
  }

  function scrollBy(cells: Vec): void {
    if (view && board) scrollTo(clampScroll(add(camera.target, cells), view, board));
  }

  function advance({ board: next }: Frame): void {
    if (!next) return;
    const before = board;
    board = next;
    const hasNewTiles = next.tiles !== before?.tiles;
    if (hasNewTiles) {
      tiles = listShownTiles(next.tiles);
      pointed = null;
      animation = isStill()
        ? NO_ANIMATION
        : animateTurn(animation, before, next, performance.now());
    }
    if (palette !== settings().palette) [palette, images] = [settings().palette, null];
    if (next.width !== before?.width || next.height !== before.height) layOut();
    else if (view && (hasNewTiles || !isSameCell(next.focus, before.focus)))
      scrollTo(scrollToFocus(camera.target, view, next));
    if (hasNewTiles || !images || !isSameCell(markedCellOf(next), markedCellOf(before)))
      requestPaint();
  }

  function grid(): GridBox | null {
    if (!surface || !view || !board) return null;
    const { left, top, cellSize, columns, rows } = view;
    const { x, y } = camera.target;
    const hidden = {
      up: y,
      down: board.height - rows - y,
      left: x,
      right: board.width - columns - x,
    };
    const { density } = surface.size;
    const [width, height] = [(columns * cellSize) / density, (rows * cellSize) / density];
    return {
      box: { left: left / density, top: top / density, width, height },
      moreSides: DIRECTIONS.filter((side) => hidden[side] > 0),
    };
  }

  return {
    advance,
    grid,
    scrollBy,
    attach(canvas) {
      const stopWatching = watchCanvasSize(canvas, (size) => {
        surface = { canvas, size };
        layOut();
        paint();
      });
      return () => {
        stopWatching();
        surface = null;
      };
    },
    cellAt(point) {
      if (!surface || !view) return null;
      const { x, y } = subtract(point, surface.canvas.getBoundingClientRect());
      const { density } = surface.size;
      return findCellAt({ x: x * density, y: y * density }, view, camera.target);
    },
    pointAt(cell) {
      if (!isSameCell(cell, pointed)) requestPaint();
      pointed = cell;
    },
    scrollTowards(side) {
      const { x, y } = DIRECTION_OFFSETS[side];
      if (view) scrollBy({ x: x * Math.ceil(view.columns / 2), y: y * Math.ceil(view.rows / 2) });
    },
  };
}
