import type { FloorLook, Looks, Rgb } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { Canvas, GlyphSet } from '../canvas/canvas.ts';
import { fitViewport, type Viewport } from './viewport.ts';

/** A cell shows the highest layer drawn in it, so decoration can never cover a threat. */
export const LAYER = {
  ground: 0,
  particle: 1,
  friendlyZone: 2,
  label: 3,
  banner: 4,
  hazard: 5,
  pickup: 6,
  enemy: 7,
  shot: 8,
  hostileShot: 9,
  player: 10,
} as const;
export type Layer = (typeof LAYER)[keyof typeof LAYER];

export interface Brush {
  color: Rgb;
  layer: Layer;
  bold?: boolean;
  /** Paint, which unlike light shows in every colour depth. */
  bg?: Rgb;
}

/** The arena's floor on a canvas, with what one frame's painters share. Arrays are by cell. */
export interface Stage extends Viewport {
  readonly canvas: Canvas;
  readonly looks: Looks;
  readonly glyphs: GlyphSet;
  readonly layers: Uint8Array;
  readonly lightLevels: Uint8Array;
  readonly lightColors: Int32Array;
  tick: number;
  shakeColumns: number;
  ground: FloorLook;
}

const BARE_GROUND: FloorLook = { ground: 0x0d0c18, grain: 0x2c2942, wall: 0x4d476c };

export function createStage(canvas: Canvas, looks: Looks): Stage {
  const cells = canvas.columns * canvas.rows;
  return {
    ...fitViewport(canvas.columns, canvas.rows),
    canvas,
    looks,
    glyphs: canvas.ascii ? 'ascii' : 'unicode',
    layers: new Uint8Array(cells),
    lightLevels: new Uint8Array(cells),
    lightColors: new Int32Array(cells),
    tick: 0,
    shakeColumns: 0,
    ground: BARE_GROUND,
  };
}

export function resetStage(stage: Stage, tick: number, floor: string, shakeColumns: number): void {
  stage.layers.fill(LAYER.ground);
  stage.lightLevels.fill(0);
  stage.tick = tick;
  stage.shakeColumns = shakeColumns;
  stage.ground = stage.looks.floors[floor] ?? BARE_GROUND;
}

/** In columns, with a fraction. */
export const acrossOf = (stage: Stage, x: number): number =>
  stage.floor.column + stage.shakeColumns + x * stage.columnsPerUnit;

/** In rows, with a fraction. */
export const downOf = (stage: Stage, y: number): number => stage.floor.row + y * stage.rowsPerUnit;

/** The nearest column of the floor: something against a wall stays in sight through a shake. */
export const columnOf = (stage: Stage, x: number): number =>
  clamp(
    Math.floor(acrossOf(stage, x)),
    stage.floor.column,
    stage.floor.column + stage.floor.width - 1,
  );

export const rowOf = (stage: Stage, y: number): number =>
  clamp(Math.floor(downOf(stage, y)), stage.floor.row, stage.floor.row + stage.floor.height - 1);

/** The index of a cell of the floor, or -1 outside it. */
export function cellAt({ floor, canvas }: Stage, column: number, row: number): number {
  const isInside =
    column >= floor.column &&
    column < floor.column + floor.width &&
    row >= floor.row &&
    row < floor.row + floor.height;
  return isInside ? row * canvas.columns + column : -1;
}

export function mark(stage: Stage, column: number, row: number, glyph: string, brush: Brush): void {
  const cell = cellAt(stage, column, row);
  if (cell < 0 || (stage.layers[cell] ?? 0) > brush.layer) return;
  stage.layers[cell] = brush.layer;
  const bg = brush.bg ?? stage.ground.ground;
  stage.canvas.put(column, row, glyph, { fg: brush.color, bg, bold: brush.bold });
}

/** Text centred on a column, moved sideways if need be to stay on the floor. */
export function markText(
  stage: Stage,
  centre: number,
  row: number,
  text: string,
  brush: Brush,
): void {
  const glyphs = Array.from(text);
  const { column, width } = stage.floor;
  const first = clamp(centre - (glyphs.length >> 1), column, column + width - glyphs.length);
  glyphs.forEach((glyph, i) => mark(stage, first + i, row, glyph, brush));
}

/** Whether a blink with this many ticks to each half is in its first half. */
export const isOnBeat = (tick: number, halfTicks: number): boolean =>
  Math.floor(tick / halfTicks) % 2 === 0;

/** A fraction in [0, 1) that looks random and depends on its arguments alone. */
export function noise(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 0x100000000;
}
