// What the player is probably holding in a fight, on a terminal that reports no releases.
import type { Direction } from '@void-gladiator/protocol';
import type { Role } from '../bindings.ts';
import type { Rhythm } from '../keys/repeat-timing.ts';
import { isBeat, type Stroke } from '../keys/stroke.ts';
import { afterBrake, afterPress, afterRepeat, afterTurn, isBrake } from './course.ts';
import type { Course, Push } from './course.ts';

/** Any second key ends the first one's repeats for good. The first is then trusted this long. */
const CARRY_MS = 1100;

type Hold = Pick<Course, 'repeatedMs' | 'untilMs'>;

export interface Guesses {
  move: Course | null;
  aim: Course | null;
  fire: Hold | null;
}

export interface Habits {
  rhythm: Rhythm;
  glide: boolean;
}

export const NO_GUESSES: Guesses = { move: null, aim: null, fire: null };

const unlessOver = <T extends Hold>(hold: T | null, nowMs: number): T | null =>
  hold && nowMs <= hold.untilMs ? hold : null;

export const guessesAt = (guesses: Guesses, nowMs: number, { glide }: Habits): Guesses => ({
  move: glide ? guesses.move : unlessOver(guesses.move, nowMs),
  aim: unlessOver(guesses.aim, nowMs),
  fire: unlessOver(guesses.fire, nowMs),
});

/** A move outlives every other key, so that nobody stops dead for having dashed. */
function carryMove(move: Course | null, atMs: number, { firstRepeatMs }: Rhythm): Course | null {
  return move && { ...move, untilMs: atMs + Math.max(CARRY_MS, firstRepeatMs) };
}

/**
 * Aim and fire override the gun's own aim, so they are carried only if they were seen repeating,
 * and from their own last byte: otherwise walking about would keep them on for ever.
 */
function carryWeapon<T extends Hold>(hold: T | null): T | null {
  if (!hold || hold.repeatedMs === null) return hold;
  return { ...hold, untilMs: hold.repeatedMs + CARRY_MS };
}

function steer(move: Course | null, stroke: Stroke, push: Push, habits: Habits): Course | null {
  if (stroke.kind === 'repeat') return afterRepeat(move, push);
  if (move && !habits.glide && isBrake(move, push)) return afterBrake(move, push);
  return afterTurn(move, push);
}

function holdFire({ kind, atMs }: Stroke, rhythm: Rhythm): Hold {
  return kind === 'repeat'
    ? { repeatedMs: atMs, untilMs: atMs + rhythm.lapseMs }
    : { repeatedMs: null, untilMs: atMs + rhythm.firstRepeatMs };
}

function afterGuessed(guesses: Guesses, stroke: Stroke, role: Role, habits: Habits): Guesses {
  const { atMs } = stroke;
  const { rhythm } = habits;
  const pushOf = (direction: Direction): Push => ({ direction, atMs, rhythm });
  const carried: Guesses = {
    move: carryMove(guesses.move, atMs, rhythm),
    aim: carryWeapon(guesses.aim),
    fire: carryWeapon(guesses.fire),
  };
  switch (role.type) {
    case 'move':
      return { ...carried, move: steer(guesses.move, stroke, pushOf(role.direction), habits) };
    case 'aim': {
      const after = stroke.kind === 'repeat' ? afterRepeat : afterPress;
      return { ...carried, aim: after(guesses.aim, pushOf(role.direction)) };
    }
    case 'fire':
      return { ...carried, fire: holdFire(stroke, rhythm) };
    case 'stop':
      return { ...carried, move: null };
    default:
      return carried;
  }
}

/** The terminal's word replaces any guess about the same control. */
function afterReported(guesses: Guesses, stroke: Stroke, role: Role, habits: Habits): Guesses {
  const move = isBeat(stroke) ? carryMove(guesses.move, stroke.atMs, habits.rhythm) : guesses.move;
  return {
    move: role.type === 'move' || role.type === 'stop' ? null : move,
    aim: role.type === 'aim' ? null : guesses.aim,
    fire: role.type === 'fire' ? null : guesses.fire,
  };
}

export function guessesAfter(before: Guesses, stroke: Stroke, role: Role, habits: Habits): Guesses {
  const guesses = guessesAt(before, stroke.atMs, habits);
  if (stroke.source === 'reported') return afterReported(guesses, stroke, role, habits);
  return isBeat(stroke) ? afterGuessed(guesses, stroke, role, habits) : guesses;
}
