// Guesses which of four direction keys are down from their presses and repeats alone.
import type { Direction } from '@void-gladiator/protocol';
import type { Rhythm } from '../keys/repeat-timing.ts';

/** Two perpendicular keys pressed this close together are a diagonal. */
const CHORD_MS = 70;
/**
 * The opposite key this soon after setting off is a brake. Amid turns it is a dodge: taken for a
 * brake, it would leave the gladiator standing until its repeats began.
 */
const BRAKE_MS = 200;
/**
 * A key pressed amid another's repeats may be a turn or a diagonal. Both directions are kept
 * this long: enough to round the corner, too little to matter if a turn was meant.
 */
const BLEND_MS = 130;

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export interface Course {
  /** One direction, or the two of a diagonal. */
  directions: readonly Direction[];
  /** The direction being turned away from. */
  fading: readonly Direction[];
  /** Set until the first turn after a standstill. */
  settingOff: boolean;
  pressedMs: number;
  /** The last repeat, once they flow. */
  repeatedMs: number | null;
  untilMs: number;
}

/** A direction key's byte. */
export interface Push {
  direction: Direction;
  atMs: number;
  rhythm: Rhythm;
}

const across = (directions: readonly Direction[], direction: Direction): Direction[] =>
  directions.filter((other) => other !== direction && other !== OPPOSITE[direction]);

export function directionsOf(course: Course | null, nowMs: number): readonly Direction[] {
  if (!course) return [];
  const blending = nowMs - course.pressedMs < BLEND_MS;
  return blending ? [...course.fading, ...course.directions] : course.directions;
}

function joins(course: Course, { direction, atMs, rhythm }: Push): boolean {
  if (course.repeatedMs !== null) return false;
  const sinceMs = atMs - course.pressedMs;
  if (sinceMs <= CHORD_MS) return true;
  // A diagonal's first repeats look like fresh presses.
  const mayRepeat = rhythm.isRepeatDue(sinceMs) || sinceMs <= rhythm.cadenceMs;
  return mayRepeat && course.directions.includes(direction);
}

/** The pressed direction takes over, alone or as half of a diagonal, until its repeats are due. */
export function afterPress(course: Course | null, push: Push): Course {
  const { direction, atMs, rhythm } = push;
  const partners = course && joins(course, push) ? across(course.directions, direction) : [];
  const goesOn = partners.length > 0 || course?.directions.includes(direction) === true;
  return {
    directions: [...partners, direction],
    fading: [],
    settingOff: !course || (course.settingOff && goesOn),
    pressedMs: atMs,
    repeatedMs: null,
    untilMs: atMs + rhythm.firstRepeatMs,
  };
}

export function afterRepeat(course: Course | null, push: Push): Course {
  const kept = course?.directions.includes(push.direction) ? course : afterPress(null, push);
  return { ...kept, repeatedMs: push.atMs, untilMs: push.atMs + push.rhythm.lapseMs };
}

/** As `afterPress`, but blending out of a direction whose key was still repeating. */
export function afterTurn(course: Course | null, push: Push): Course {
  const next = afterPress(course, push);
  if (!course || course.directions.includes(push.direction)) return next;
  const stillDown = push.atMs - (course.repeatedMs ?? -Infinity) <= push.rhythm.cadenceMs;
  return stillDown ? { ...next, fading: across(course.directions, push.direction) } : next;
}

export const isBrake = (course: Course, { direction, atMs }: Push): boolean =>
  course.settingOff &&
  course.repeatedMs === null &&
  atMs - course.pressedMs <= BRAKE_MS &&
  course.directions.includes(OPPOSITE[direction]);

/** A brake stops its own axis, so a diagonal step takes both opposite keys. */
export function afterBrake(course: Course, { direction }: Push): Course | null {
  const directions = across(course.directions, direction);
  return directions.length > 0 ? { ...course, directions, fading: [] } : null;
}
