// Angles are in turns (1 is 360°): 0 is right, 0.25 is down. Sine and arctangent are computed with
// polynomials, because the last bit of `Math.sin` and `Math.atan2` differs between JavaScript
// engines and would break determinism.
import type { Vec } from './vector.ts';

const TAU = 2 * Math.PI;

/** Wraps an angle into the range [0, 1). */
export function wrapTurns(turns: number): number {
  const wrapped = turns - Math.floor(turns);
  return wrapped === 1 ? 0 : wrapped;
}

/** The shortest signed rotation between two angles, in [-0.5, 0.5). */
export const turnsBetween = (from: number, to: number): number => wrapTurns(to - from + 0.5) - 0.5;

function sine(turns: number): number {
  const centred = turnsBetween(0, turns);
  const folded = Math.abs(centred) > 0.25 ? Math.sign(centred) * 0.5 - centred : centred;
  const x = folded * TAU;
  const xx = x * x;
  const tail = 1 / 5040 - xx * (1 / 362_880 - xx * (1 / 39_916_800));
  return x * (1 - xx * (1 / 6 - xx * (1 / 120 - xx * tail)));
}

/** The vector of the given length in the direction `turns`. */
export const turnsToVector = (turns: number, length: number): Vec => ({
  x: sine(turns + 0.25) * length,
  y: sine(turns) * length,
});

/** The point `length` away from `origin`, in the direction `turns`. */
export const offsetPoint = (origin: Vec, turns: number, length: number): Vec => ({
  x: origin.x + sine(turns + 0.25) * length,
  y: origin.y + sine(turns) * length,
});

/**
 * The arctangent of a ratio in [0, 1], in turns. The angle is halved first, so few terms suffice.
 */
function arctangent(ratio: number): number {
  const x = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const xx = x * x;
  return (2 * x * (1 - xx * (1 / 3 - xx * (1 / 5 - xx * (1 / 7 - xx * (1 / 9 - xx / 11)))))) / TAU;
}

/** The direction of a vector, in turns in [0, 1). A zero vector gives 0. */
export function vectorToTurns({ x, y }: Vec): number {
  const absX = Math.abs(x);
  const absY = Math.abs(y);
  if (absX === 0 && absY === 0) return 0;
  const acute = absY <= absX ? arctangent(absY / absX) : 0.25 - arctangent(absX / absY);
  const lowerHalf = x < 0 ? 0.5 - acute : acute;
  return wrapTurns(y < 0 ? -lowerHalf : lowerHalf);
}

/** The direction from one point to another, in turns. */
export const turnsToward = (from: Vec, to: Vec): number =>
  vectorToTurns({ x: to.x - from.x, y: to.y - from.y });
