// Guesses at a number's next value. Both ends make the same guess, so only its error is sent.
// These rules are part of the stored format.
import { clamp } from '@void-gladiator/shared';
import type { Cell } from './field.ts';

/** `memory` is one integer that both ends keep for the cell. It starts at 0. */
export interface Motion {
  guess(value: number, memory: number, row: readonly Cell[]): number;
  /** The memory once the true value, `next`, is known. */
  learn(value: number, memory: number, row: readonly Cell[], next: number): number;
}

/** It changes by as much as it last did: a walker, a timer. */
export const steady: Motion = {
  guess: (value, step) => value + step,
  learn: (value, _step, _row, next) => next - value,
};

/** A velocity is stored this many times finer than a position. */
export const FINER = 16;

/** It moves by the velocity in another column. The memory is the part that rounding hides. */
export function carriedBy(column: number): Motion {
  const finely = (value: number, rest: number, row: readonly Cell[]): number =>
    value * FINER + rest + (row[column] as number);
  return {
    // `Math.round` would give -0 just below 0.
    guess: (value, rest, row) => Math.floor(finely(value, rest, row) / FINER + 0.5),
    learn: (value, rest, row, next) =>
      clamp(finely(value, rest, row) - next * FINER, -FINER / 2, FINER / 2 - 1),
  };
}
