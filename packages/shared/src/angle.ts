// Angles are in turns: 0 is right, 0.25 is down. Sine and arctangent are polynomials here,
// because the last bit of `Math.sin` and `Math.atan2` differs between engines.
import type { Vec } from './vector.ts';

const TAU = 2 * Math.PI;

/** The same angle in [0, 1). */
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
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * (1 - (xx / 72) * (1 - xx / 110)))));
}

export const polar = (turns: number, length: number): Vec => ({
  x: sine(turns + 0.25) * length,
  y: sine(turns) * length,
});

/** The point `length` away from `origin`, in the direction `turns`. */
export const offset = (origin: Vec, turns: number, length: number): Vec => ({
  x: origin.x + sine(turns + 0.25) * length,
  y: origin.y + sine(turns) * length,
});

/** Arctangent of a ratio in [0, 1], in turns. Halving the angle first makes the series short. */
function arctangent(ratio: number): number {
  const x = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const xx = x * x;
  return (2 * x * (1 - xx * (1 / 3 - xx * (1 / 5 - xx * (1 / 7 - xx * (1 / 9 - xx / 11)))))) / TAU;
}

/** The direction of a vector, in [0, 1). A zero vector points right. */
export function turnsOf({ x, y }: Vec): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const acute = down <= across ? arctangent(down / across) : 0.25 - arctangent(across / down);
  const lowerHalf = x < 0 ? 0.5 - acute : acute;
  return wrapTurns(y < 0 ? -lowerHalf : lowerHalf);
}

export const turnsToward = (from: Vec, to: Vec): number =>
  turnsOf({ x: to.x - from.x, y: to.y - from.y });
