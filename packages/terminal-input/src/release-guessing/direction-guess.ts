// Guesses which of four direction keys are down, from their presses and repeats alone.
import { OPPOSITE_DIRECTION } from '@void-gladiator/input';
import type { Direction } from '@void-gladiator/protocol';
import type { RepeatLimits } from './repeat-timing.ts';

/** Two perpendicular keys pressed this close together are a diagonal. */
const MAX_DIAGONAL_GAP_MS = 70;
/**
 * The opposite key stops the player if it comes this soon after a start from standing still.
 * After a turn it reverses instead, because stopping would leave a dodging player standing until
 * the key began to repeat.
 */
const BRAKE_WINDOW_MS = 200;
/**
 * A key pressed while another is repeating may mean a turn or a diagonal. Both directions are
 * held for this long, which is enough to round a corner and too short to spoil a turn.
 */
const TURN_BLEND_MS = 130;

/** The direction keys that are probably down, for either moving or aiming. */
export interface HeldDirectionGuess {
  /** This list has one direction, or the two directions of a diagonal. */
  directions: readonly Direction[];
  /** The directions from before a turn, which stay held for `TURN_BLEND_MS`. */
  blendingFrom: readonly Direction[];
  /** True from a standing start until the first turn. */
  fromStandstill: boolean;
  pressedAtMs: number;
  /** The time of the latest repeat, or null if the key has not repeated yet. */
  repeatedAtMs: number | null;
  expiresAtMs: number;
}

/** A press or a repeat of a direction key. */
export interface DirectionKeyEvent {
  direction: Direction;
  atMs: number;
  limits: RepeatLimits;
}

const perpendicularTo = (direction: Direction, others: readonly Direction[]): Direction[] =>
  others.filter((other) => other !== direction && other !== OPPOSITE_DIRECTION[direction]);

/**
 * Returns the directions that count as held. For `TURN_BLEND_MS` after a turn, they include the
 * directions from before it.
 */
export function listHeldDirections(
  guess: HeldDirectionGuess | null,
  nowMs: number,
): readonly Direction[] {
  if (!guess) return [];
  const isBlending = nowMs - guess.pressedAtMs < TURN_BLEND_MS;
  return isBlending ? [...guess.blendingFrom, ...guess.directions] : guess.directions;
}

function isPartOfDiagonal(guess: HeldDirectionGuess, event: DirectionKeyEvent): boolean {
  const { direction, atMs, limits } = event;
  if (guess.repeatedAtMs !== null) return false;
  const gapMs = atMs - guess.pressedAtMs;
  if (gapMs <= MAX_DIAGONAL_GAP_MS) return true;
  // The first repeats of a held diagonal look like new presses.
  const mayBeRepeat = limits.isFirstRepeatDue(gapMs) || gapMs <= limits.maxRepeatGapMs;
  return mayBeRepeat && guess.directions.includes(direction);
}

/** The pressed direction is held, alone or as half of a diagonal, until its first repeat is due. */
export function applyDirectionPress(
  guess: HeldDirectionGuess | null,
  event: DirectionKeyEvent,
): HeldDirectionGuess {
  const { direction, atMs, limits } = event;
  const kept =
    guess && isPartOfDiagonal(guess, event) ? perpendicularTo(direction, guess.directions) : [];
  const continues = kept.length > 0 || guess?.directions.includes(direction) === true;
  return {
    directions: [...kept, direction],
    blendingFrom: [],
    fromStandstill: !guess || (guess.fromStandstill && continues),
    pressedAtMs: atMs,
    repeatedAtMs: null,
    expiresAtMs: atMs + limits.firstRepeatTimeoutMs,
  };
}

/** A repeat of either key of a diagonal keeps both directions held. */
export function applyDirectionRepeat(
  guess: HeldDirectionGuess | null,
  event: DirectionKeyEvent,
): HeldDirectionGuess {
  const { direction, atMs, limits } = event;
  const kept = guess?.directions.includes(direction) ? guess : applyDirectionPress(null, event);
  return { ...kept, repeatedAtMs: atMs, expiresAtMs: atMs + limits.releaseAfterMs };
}

/** Applies a press, and briefly keeps the old direction too if its key was still repeating. */
export function applyBlendedTurn(
  guess: HeldDirectionGuess | null,
  event: DirectionKeyEvent,
): HeldDirectionGuess {
  const { direction, atMs, limits } = event;
  const next = applyDirectionPress(guess, event);
  if (!guess || guess.directions.includes(direction)) return next;
  const wasRepeating = atMs - (guess.repeatedAtMs ?? -Infinity) <= limits.maxRepeatGapMs;
  if (!wasRepeating) return next;
  return { ...next, blendingFrom: perpendicularTo(direction, guess.directions) };
}

/** A brake is a press of the opposite key just after starting to move. It allows a short step. */
export const isBrakePress = (
  guess: HeldDirectionGuess,
  { direction, atMs }: DirectionKeyEvent,
): boolean =>
  guess.fromStandstill &&
  guess.repeatedAtMs === null &&
  atMs - guess.pressedAtMs <= BRAKE_WINDOW_MS &&
  guess.directions.includes(OPPOSITE_DIRECTION[direction]);

/**
 * Applies a press of the opposite key that stops the player. It stops one axis only, so stopping a
 * diagonal takes both opposite keys.
 */
export function applyBrake(
  guess: HeldDirectionGuess,
  { direction }: DirectionKeyEvent,
): HeldDirectionGuess | null {
  const directions = perpendicularTo(direction, guess.directions);
  return directions.length > 0 ? { ...guess, directions, blendingFrom: [] } : null;
}
