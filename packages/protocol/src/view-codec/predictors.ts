// Predictors guess a number's value on the next tick. The encoder and the decoder make the same
// prediction, so only its error is sent. Replays depend on this arithmetic: never change it.
import { clamp } from '@void-gladiator/shared';
import type { EncodedValue } from './field-codecs.ts';

/**
 * Predicts one field of an entity. `memory` is an integer that the encoder and the decoder both
 * keep for each entity, starting at 0. `row` is all of the entity's encoded fields.
 */
export interface Predictor {
  predict(value: number, memory: number, row: readonly EncodedValue[]): number;
  /** Returns the new `memory`, once the actual value, `next`, is known. */
  updateMemory(value: number, memory: number, row: readonly EncodedValue[], next: number): number;
}

/** Predicts that a value changes by as much as it did last tick, as a walk or a timer does. */
export const CONSTANT_RATE_PREDICTOR: Predictor = {
  predict: (value, step) => value + step,
  updateMemory: (value, _step, _row, next) => next - value,
};

/** A velocity is stored this many times finer than a position. */
export const VELOCITY_PRECISION = 16;

/**
 * Predicts a position from the entity's velocity, which is the field at index `column`. The
 * predictor's `memory` holds the rounding remainder.
 */
export function createVelocityPredictor(column: number): Predictor {
  const advancePrecisely = (
    value: number,
    remainder: number,
    row: readonly EncodedValue[],
  ): number => value * VELOCITY_PRECISION + remainder + (row[column] as number);
  return {
    // `Math.round` would give -0 just below 0.
    predict: (value, remainder, row) =>
      Math.floor(advancePrecisely(value, remainder, row) / VELOCITY_PRECISION + 0.5),
    updateMemory: (value, remainder, row, next) =>
      clamp(
        advancePrecisely(value, remainder, row) - next * VELOCITY_PRECISION,
        -VELOCITY_PRECISION / 2,
        VELOCITY_PRECISION / 2 - 1,
      ),
  };
}
