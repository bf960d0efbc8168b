import type { FloorLook, Looks, Rgb, View } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';
import type { Canvas, GlyphSet } from '../canvas/canvas.ts';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { fitViewport, type Viewport } from './viewport.ts';

/** A cell shows the highest layer drawn in it, so decoration can never cover a threat. */
export const LAYER = {
  ground: 0,
  vent: 1,
  particle: 2,
  friendlyZone: 3,
  pillar: 4,
  label: 5,
  banner: 6,
  hazard: 7,
  pickup: 8,
  guard: 9,
  enemy: 10,
  shot: 11,
  hostileShot: 12,
  player: 13,
} as const;
export type Layer = (typeof LAYER)[keyof typeof LAYER];

export interface Brush {
  color: Rgb;
  layer: Layer;
  bold?: boolean;
  /** Paint, which unlike light shows in every colour depth. */
  bg?: Rgb;
}

/** How much the picture may stir. */
export interface Comfort {
  /** `reduced` has no shake, flashes or blinking. */
  motion: 'full' | 'reduced';
  /** `light` leaves out decoration, for a slow link. */
  effects: 'full' | 'light';
}

/** The arena's floor on a canvas, with what one frame's painters share. Arrays are by cell. */
export interface Stage extends Viewport, Readonly<Comfort> {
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

export function createStage(canvas: Canvas, looks: Looks, { motion, effects }: Comfort): Stage {
  const cells = canvas.columns * canvas.rows;
  return {
    ...fitViewport(canvas.columns, canvas.rows),
    canvas,
    looks,
    motion,
    effects,
    glyphs: canvas.ascii ? 'ascii' : 'unicode',
    layers: new Uint8Array(cells),
    lightLevels: new Uint8Array(cells),
    lightColors: new Int32Array(cells),
    tick: 0,
    shakeColumns: 0,
    ground: BARE_GROUND,
  };
}

/** Stillness chills the floor. In the dark, what is left of it is brighter, to show where it ends. */
function groundOf(stage: Stage, { floor, stilled, sight }: View): FloorLook {
  const look = stage.looks.floors[floor] ?? BARE_GROUND;
  if (stage.canvas.colors !== 'truecolor' || !isLively(stage)) return look;
  const lit = sight === null ? look.ground : mix(look.ground, look.grain, 0.2);
  return { ...look, ground: stilled ? mix(lit, THEME.accent, 0.06) : lit };
}

/** Whether things may shake, flash and flicker for show. */
export const isLively = ({ motion, effects }: Comfort): boolean =>
  motion === 'full' && effects === 'full';

export function resetStage(stage: Stage, view: View, shakeColumns: number): void {
  stage.layers.fill(LAYER.ground);
  stage.lightLevels.fill(0);
  stage.tick = view.tick;
  stage.shakeColumns = isLively(stage) ? shakeColumns : 0;
  stage.ground = groundOf(stage, view);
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

/** Unlike an actor, it is left out where it falls beyond the wall. */
export const markAt = (stage: Stage, { x, y }: Vec, glyph: string, brush: Brush): void =>
  mark(stage, Math.floor(acrossOf(stage, x)), Math.floor(downOf(stage, y)), glyph, brush);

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

/** A blink that draws the eye. With reduced motion it stays on. */
export const isBlinkOn = (stage: Stage, halfTicks: number): boolean =>
  stage.motion === 'reduced' || isOnBeat(stage.tick, halfTicks);

/** The clock of idle animations, which stands still unless the stage is lively. */
export const idleTickOf = (stage: Stage): number => (isLively(stage) ? stage.tick : 0);

/** A fraction in [0, 1) that looks random and depends on its arguments alone. */
export function noise(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 0x100000000;
}
