// Guesses which movement, aim and fire keys are held in a fight, on a terminal without releases.
import { isPressOrRepeat } from '@void-gladiator/input';
import type { HeldKeyGuesser, FightControl, Keystroke } from '@void-gladiator/input';
import {
  applyBlendedTurn,
  applyBrake,
  applyDirectionPress,
  applyDirectionRepeat,
  isBrakePress,
  listHeldDirections,
  type HeldDirectionGuess,
  type DirectionKeyEvent,
} from './direction-guess.ts';
import type { RepeatLimits } from './repeat-timing.ts';

/** Pressing a second key ends the first key's repeats. The first then counts as held this long. */
const INTERRUPTED_HOLD_MS = 1100;

type HoldGuess = Pick<HeldDirectionGuess, 'repeatedAtMs' | 'expiresAtMs'>;

interface Guesses {
  move: HeldDirectionGuess | null;
  aim: HeldDirectionGuess | null;
  fire: HoldGuess | null;
}

interface GuessOptions {
  limits: RepeatLimits;
  /** With the Glide setting, the gladiator keeps moving until the player turns or stops. */
  glide: boolean;
}

const unlessExpired = <T extends HoldGuess>(hold: T | null, nowMs: number): T | null =>
  hold && nowMs <= hold.expiresAtMs ? hold : null;

const dropExpired = (guesses: Guesses, nowMs: number, { glide }: GuessOptions): Guesses => ({
  move: glide ? guesses.move : unlessExpired(guesses.move, nowMs),
  aim: unlessExpired(guesses.aim, nowMs),
  fire: unlessExpired(guesses.fire, nowMs),
});

/**
 * Any other key keeps the movement keys held for longer, so that dashing or firing does not stop
 * the player.
 */
function extendMove(
  move: HeldDirectionGuess | null,
  atMs: number,
  limits: RepeatLimits,
): HeldDirectionGuess | null {
  const holdMs = Math.max(INTERRUPTED_HOLD_MS, limits.firstRepeatTimeoutMs);
  return move && { ...move, expiresAtMs: atMs + holdMs };
}

/**
 * Aim and fire keys override automatic aim, so they are extended only if they were repeating, and
 * only from their own last repeat. Otherwise movement keys would keep them held for ever.
 */
function extendAimOrFire<T extends HoldGuess>(hold: T | null): T | null {
  if (!hold || hold.repeatedAtMs === null) return hold;
  return { ...hold, expiresAtMs: hold.repeatedAtMs + INTERRUPTED_HOLD_MS };
}

function applyMovePress(
  move: HeldDirectionGuess | null,
  event: DirectionKeyEvent,
  { glide }: GuessOptions,
): HeldDirectionGuess | null {
  if (move && !glide && isBrakePress(move, event)) return applyBrake(move, event);
  return applyBlendedTurn(move, event);
}

function guessFireHold({ kind, atMs }: Keystroke, limits: RepeatLimits): HoldGuess {
  return kind === 'repeat'
    ? { repeatedAtMs: atMs, expiresAtMs: atMs + limits.releaseAfterMs }
    : { repeatedAtMs: null, expiresAtMs: atMs + limits.firstRepeatTimeoutMs };
}

function applyGuessedKey(
  guesses: Guesses,
  keystroke: Keystroke,
  fightControl: FightControl,
  options: GuessOptions,
): Guesses {
  const { atMs } = keystroke;
  const { limits } = options;
  const isRepeat = keystroke.kind === 'repeat';
  const extended: Guesses = {
    move: extendMove(guesses.move, atMs, limits),
    aim: extendAimOrFire(guesses.aim),
    fire: extendAimOrFire(guesses.fire),
  };
  switch (fightControl.type) {
    case 'move': {
      const event = { direction: fightControl.direction, atMs, limits };
      const move = isRepeat
        ? applyDirectionRepeat(guesses.move, event)
        : applyMovePress(guesses.move, event, options);
      return { ...extended, move };
    }
    case 'aim': {
      const event = { direction: fightControl.direction, atMs, limits };
      const apply = isRepeat ? applyDirectionRepeat : applyDirectionPress;
      return { ...extended, aim: apply(guesses.aim, event) };
    }
    case 'fire':
      return { ...extended, fire: guessFireHold(keystroke, limits) };
    case 'stop':
      return { ...extended, move: null };
    default:
      return extended;
  }
}

/** A key whose release the terminal reports replaces any guess about the same control. */
function applyReportedKey(
  guesses: Guesses,
  keystroke: Keystroke,
  { type }: FightControl,
  { limits }: GuessOptions,
): Guesses {
  const move = isPressOrRepeat(keystroke)
    ? extendMove(guesses.move, keystroke.atMs, limits)
    : guesses.move;
  return {
    move: type === 'move' || type === 'stop' ? null : move,
    aim: type === 'aim' ? null : guesses.aim,
    fire: type === 'fire' ? null : guesses.fire,
  };
}

export function createHeldKeyGuesser(currentOptions: () => GuessOptions): HeldKeyGuesser {
  let guesses: Guesses = { move: null, aim: null, fire: null };
  return {
    handleKeystroke(keystroke, fightControl) {
      const options = currentOptions();
      guesses = dropExpired(guesses, keystroke.atMs, options);
      if (keystroke.release === 'reported') {
        guesses = applyReportedKey(guesses, keystroke, fightControl, options);
      } else if (isPressOrRepeat(keystroke)) {
        guesses = applyGuessedKey(guesses, keystroke, fightControl, options);
      }
    },
    expire(nowMs) {
      guesses = dropExpired(guesses, nowMs, currentOptions());
    },
    holdsAt: (atMs) => ({
      move: listHeldDirections(guesses.move, atMs),
      aim: listHeldDirections(guesses.aim, atMs),
      fire: guesses.fire !== null,
    }),
  };
}
