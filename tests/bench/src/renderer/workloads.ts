// Seeded frames that any renderer can draw: bodies that bounce inside a border, under a status line.
import {
  createCellBuffer,
  DEFAULT_INK,
  SPACE,
  type CellBuffer,
} from '@void-gladiator/renderer-ansi/cells';
import { createWorld, type Crowd, type World } from './world.ts';

const FRAME_COUNT = 300;
const CALM: Crowd = { columns: 80, rows: 24, enemies: 6, bullets: 12, sparks: 0 };
const STORM: Crowd = { columns: 120, rows: 40, enemies: 40, bullets: 400, sparks: 120 };

type Offset = readonly [across: number, down: number];
const STEADY: Offset = [0, 0];
const SHAKES: Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Each second opens with twelve frames of which every other one is offset. */
const shakeAt = (frame: number): Offset =>
  (frame % 30 < 12 && frame % 2 === 1 && SHAKES[(frame >> 1) % SHAKES.length]) || STEADY;

function write(to: CellBuffer, x: number, y: number, text: string, fg: number, bg: number): void {
  Array.from(text).forEach((char, i) => {
    if (y < 0 || y >= to.rows || x + i < 0 || x + i >= to.columns) return;
    const cell = y * to.columns + x + i;
    to.glyph[cell] = char.codePointAt(0) ?? SPACE;
    to.fg[cell] = char === ' ' ? DEFAULT_INK : fg;
    to.bg[cell] = bg;
  });
}

function paint({ columns, rows }: Crowd, world: World, [across, down]: Offset): CellBuffer {
  const frame = createCellBuffer(columns, rows);
  const arena = (x: number, y: number, text: string, fg: number, bg = DEFAULT_INK): void =>
    write(frame, Math.floor(x) + across, Math.floor(y) + down, text, fg, bg);
  const rule = '─'.repeat(columns - 2);
  arena(0, 1, `┌${rule}┐`, 244);
  for (let y = 2; y < rows - 1; y++) {
    arena(0, y, '│', 244);
    arena(columns - 1, y, '│', 244);
  }
  arena(0, rows - 1, `└${rule}┘`, 244);
  for (const { x, y, look } of world.bodies()) arena(x, y, ...look);

  write(frame, 0, 0, ' '.repeat(columns), DEFAULT_INK, 236);
  write(frame, 1, 0, 'HP ████████░░', 46, 236);
  write(frame, 17, 0, 'WAVE 3', 250, 236);
  write(frame, columns - 15, 0, `SCORE ${String(world.score()).padStart(8, '0')}`, 220, 236);
  return frame;
}

function moving(crowd: Crowd, offsetAt: (frame: number) => Offset): CellBuffer[] {
  const world = createWorld(crowd);
  return Array.from({ length: FRAME_COUNT }, (_, frame) => {
    world.step();
    return paint(crowd, world, offsetAt(frame));
  });
}

export const calmFrames = (): CellBuffer[] => moving(CALM, () => STEADY);
export const stormFrames = (): CellBuffer[] => moving(STORM, () => STEADY);
export const shakeFrames = (): CellBuffer[] => moving(STORM, shakeAt);

export function idleFrames(): CellBuffer[] {
  const world = createWorld(STORM);
  return Array.from({ length: FRAME_COUNT }, () => paint(STORM, world, STEADY));
}
