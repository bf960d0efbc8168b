// Seeded frames that any renderer can draw: sprites bouncing in a border, under a status line.
import {
  createAnsiCells,
  DEFAULT_COLOR,
  SPACE,
  type AnsiCells,
} from '@void-gladiator/renderer-ansi/encoder';
import { createSpriteScene, type SpriteSceneSpec, type SpriteScene } from './bouncing-sprites.ts';

const FRAME_COUNT = 300;
const CALM: SpriteSceneSpec = { columns: 80, rows: 24, enemies: 6, bullets: 12, sparks: 0 };
const STORM: SpriteSceneSpec = { columns: 120, rows: 40, enemies: 40, bullets: 400, sparks: 120 };

type Offset = readonly [dx: number, dy: number];
const NO_OFFSET: Offset = [0, 0];
const SHAKE_OFFSETS: Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The screen shakes in every second frame of the first twelve frames of each second. */
const shakeOffsetAt = (frame: number): Offset =>
  (frame % 30 < 12 && frame % 2 === 1 && SHAKE_OFFSETS[(frame >> 1) % SHAKE_OFFSETS.length]) ||
  NO_OFFSET;

function writeText(
  to: AnsiCells,
  x: number,
  y: number,
  text: string,
  fg: number,
  bg: number,
): void {
  Array.from(text).forEach((char, i) => {
    if (y < 0 || y >= to.rows || x + i < 0 || x + i >= to.columns) return;
    const cell = y * to.columns + x + i;
    to.glyph[cell] = char.codePointAt(0) ?? SPACE;
    to.fg[cell] = char === ' ' ? DEFAULT_COLOR : fg;
    to.bg[cell] = bg;
  });
}

function paintFrame(
  { columns, rows }: SpriteSceneSpec,
  scene: SpriteScene,
  [dx, dy]: Offset,
): AnsiCells {
  const frame = createAnsiCells(columns, rows);
  const writeInArena = (x: number, y: number, text: string, fg: number, bg = DEFAULT_COLOR): void =>
    writeText(frame, Math.floor(x) + dx, Math.floor(y) + dy, text, fg, bg);
  const edge = '─'.repeat(columns - 2);
  writeInArena(0, 1, `┌${edge}┐`, 244);
  for (let y = 2; y < rows - 1; y++) {
    writeInArena(0, y, '│', 244);
    writeInArena(columns - 1, y, '│', 244);
  }
  writeInArena(0, rows - 1, `└${edge}┘`, 244);
  for (const { x, y, look } of scene.sprites()) writeInArena(x, y, ...look);

  writeText(frame, 0, 0, ' '.repeat(columns), DEFAULT_COLOR, 236);
  writeText(frame, 1, 0, 'HP ████████░░', 46, 236);
  writeText(frame, 17, 0, 'WAVE 3', 250, 236);
  writeText(frame, columns - 15, 0, `SCORE ${String(scene.score()).padStart(8, '0')}`, 220, 236);
  return frame;
}

function createMovingFrames(
  spec: SpriteSceneSpec,
  offsetAt: (frame: number) => Offset,
): AnsiCells[] {
  const scene = createSpriteScene(spec);
  return Array.from({ length: FRAME_COUNT }, (_, frame) => {
    scene.step();
    return paintFrame(spec, scene, offsetAt(frame));
  });
}

/** A small window with a few sprites. */
export const createCalmFrames = (): AnsiCells[] => createMovingFrames(CALM, () => NO_OFFSET);
/** A large window with hundreds of sprites. */
export const createStormFrames = (): AnsiCells[] => createMovingFrames(STORM, () => NO_OFFSET);
/** The storm workload with screen shake, which moves every cell of the arena. */
export const createShakeFrames = (): AnsiCells[] => createMovingFrames(STORM, shakeOffsetAt);

/** One frame of the storm workload, repeated, so that nothing changes. */
export function createIdleFrames(): AnsiCells[] {
  const scene = createSpriteScene(STORM);
  return Array.from({ length: FRAME_COUNT }, () => paintFrame(STORM, scene, NO_OFFSET));
}
