// The editor's hand: where the cursor is, which brush it holds, and what a stroke does.
import type { Direction, Tone } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { Place } from '@void-gladiator/proof-core';
import type { Bench } from './bench.ts';
import { alterTopThing, erase, paint, sizeOf, stack, topThingAt, type Draft } from './draft.ts';
import { brushOf, stepChoice, type Choice } from './palette.ts';

export interface Easel {
  bench: Bench;
  cursor: Place;
  choice: Choice;
  /** What the move keys move in. */
  focus: 'board' | 'palette';
  stroke: 'replace' | 'stack';
  message: { text: string; tone: Tone } | null;
  /** Set from the menu, which can close only itself. */
  isLeaving: boolean;
}

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;
const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

function greetingOf({ problem, level }: Bench): Easel['message'] {
  if (problem !== null) {
    return { text: `The stored draft cannot be opened. ${problem}`, tone: 'danger' };
  }
  if (level().pieces.length > 0) return null;
  return { text: 'Start with a hero, and the words HERO IS YOU in a line.', tone: 'dim' };
}

export const createEasel = (bench: Bench): Easel => ({
  bench,
  cursor: { x: 0, y: 0 },
  choice: { tray: 0, slot: 0 },
  focus: 'board',
  stroke: 'replace',
  isLeaving: false,
  message: greetingOf(bench),
});

export function say(easel: Easel, text: string, tone: Tone = 'plain'): void {
  easel.message = { text, tone };
}

export function placeCursor(easel: Easel, { x, y }: Place): void {
  const { width, height } = sizeOf(easel.bench.draft());
  easel.cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** Gives why the change was refused, or `null`. */
export function applyChange(easel: Easel, next: Draft): string | null {
  easel.message = null;
  const refusal = easel.bench.change(next);
  placeCursor(easel, easel.cursor);
  return refusal;
}

function editCell(easel: Easel, edit: (draft: Draft, place: Place) => Draft): void {
  const refusal = applyChange(easel, edit(easel.bench.draft(), easel.cursor));
  if (refusal !== null) say(easel, refusal, 'danger');
}

export function step(easel: Easel, direction: Direction): void {
  const [dx, dy] = OFFSETS[direction];
  if (easel.focus === 'palette') easel.choice = stepChoice(easel.choice, direction);
  else placeCursor(easel, { x: easel.cursor.x + dx, y: easel.cursor.y + dy });
}

export function paintHere(easel: Easel): void {
  const apply = { replace: paint, stack }[easel.stroke];
  editCell(easel, (draft, place) => apply(draft, place, brushOf(easel.choice)));
}

export const eraseHere = (easel: Easel): void => editCell(easel, erase);

export const turnHere = (easel: Easel): void =>
  editCell(easel, (draft, place) => {
    const thing = topThingAt(draft, place);
    return thing ? alterTopThing(draft, place, { facing: CLOCKWISE[thing.facing] }) : draft;
  });

export function undo(easel: Easel): void {
  easel.message = easel.bench.undo() ? null : { text: 'Nothing to undo.', tone: 'dim' };
  placeCursor(easel, easel.cursor);
}
