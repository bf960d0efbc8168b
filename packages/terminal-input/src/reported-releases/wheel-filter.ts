// Tells the wheel from the Up and Down keys, on a terminal that reports key releases. Some send a
// notch of the wheel as a bare arrow with no release, and that is also how a key's press arrives.
// So a bare arrow is pressed at once, and released here unless it goes on to behave like a key.
// A fight also turns mouse reports on, but a terminal can be set to refuse them.
import type { TimedKeyEvent, TimedTerminalEvent } from '../decoding/terminal-events.ts';

/** A key repeats by this time under the slowest default delay, which is X11's 660 ms. */
const FIRST_REPEAT_WAIT_MS = 800;
const REPEAT_MARGIN_MS = 100;
/** No key sends two presses this close together without a release between them. */
const BURST_GAP_MS = 150;
/**
 * A second key ends an arrow's repeats, and then nothing tells it from the wheel. Such an arrow is
 * held for this long, or until its release if the player has used these arrows in a fight before.
 */
const SILENCED_WAIT_MS = 4000;

/** A bare arrow that has had no repeat or release yet. */
interface DoubtfulArrow {
  press: TimedKeyEvent;
  waitStartMs: number;
  /** It is `waiting` for its first repeat, or `silenced` once another key has stopped its repeats. */
  state: 'waiting' | 'silenced' | 'released';
}

export interface WheelFilter {
  /** Returns the events to use in place of this one. */
  filter(event: TimedTerminalEvent): TimedTerminalEvent[];
  /** Returns the releases of the arrows that have waited too long. Call it every tick. */
  flush(nowMs: number): TimedKeyEvent[];
  /** Returns the releases that keep scrolling in a menu from carrying on into a fight. */
  setFighting(isFighting: boolean, nowMs: number): TimedKeyEvent[];
}

const tap = (event: TimedKeyEvent): TimedKeyEvent[] => [
  { ...event, phase: 'press' },
  { ...event, phase: 'release' },
];

function release(arrows: readonly DoubtfulArrow[], atMs: number): TimedKeyEvent[] {
  for (const arrow of arrows) arrow.state = 'released';
  return arrows.map(({ press }) => ({ ...press, phase: 'release', atMs }));
}

export function createWheelFilter(): WheelFilter {
  const doubtful = new Map<string, DoubtfulArrow>();
  /** The arrows that have proved to be keys, and are still down. */
  const held = new Set<string>();
  let repeatWaitMs = FIRST_REPEAT_WAIT_MS;
  let isFighting = false;
  let hasFoughtWithArrows = false;

  const arrowsThatAre = (...states: DoubtfulArrow['state'][]): DoubtfulArrow[] =>
    [...doubtful.values()].filter(({ state }) => states.includes(state));

  function silenceWaitingArrows(): void {
    for (const arrow of arrowsThatAre('waiting')) arrow.state = 'silenced';
  }

  function handleBareArrow(event: TimedKeyEvent): TimedKeyEvent[] {
    const { key, atMs } = event;
    if (held.has(key)) return [event];
    // If this is a key, it has ended the other arrow's repeats. Its own repeats will show that.
    for (const arrow of arrowsThatAre('waiting')) arrow.waitStartMs = atMs;
    const isBurst = atMs - (doubtful.get(key)?.press.atMs ?? -Infinity) < BURST_GAP_MS;
    const isWheel = isBurst || event.phase === 'unpaired';
    doubtful.set(key, { press: event, waitStartMs: atMs, state: isWheel ? 'released' : 'waiting' });
    return isWheel ? tap(event) : [event];
  }

  function confirmKey(arrow: DoubtfulArrow, { key, phase, atMs }: TimedKeyEvent): void {
    // The wait was too short for this keyboard.
    if (arrow.state === 'released' && phase === 'repeat') {
      repeatWaitMs = Math.max(repeatWaitMs, atMs - arrow.waitStartMs + REPEAT_MARGIN_MS);
    }
    if (isFighting && phase !== 'press') hasFoughtWithArrows = true;
    doubtful.delete(key);
    if (phase !== 'release') held.add(key);
  }

  function handleKey(event: TimedKeyEvent): TimedKeyEvent[] {
    const arrow = doubtful.get(event.physicalKey);
    if (arrow) confirmKey(arrow, event);
    if (arrow || event.phase === 'press') silenceWaitingArrows();
    if (event.phase === 'release') held.delete(event.physicalKey);
    // An earlier key is still repeating, which a real arrow would have stopped.
    const wheelArrows = event.phase === 'repeat' ? arrowsThatAre('waiting') : [];
    return [...release(wheelArrows, event.atMs), event];
  }

  function hasWaitedTooLong({ state, waitStartMs }: DoubtfulArrow, nowMs: number): boolean {
    if (state === 'waiting') return nowMs - waitStartMs > repeatWaitMs;
    return !hasFoughtWithArrows && nowMs - waitStartMs > SILENCED_WAIT_MS;
  }

  return {
    filter(event) {
      if (event.type === 'focus' && !event.focused) held.clear();
      if (event.type === 'modifier' && event.phase === 'press') silenceWaitingArrows();
      if (event.type !== 'key') return [event];
      return event.mayBeWheel ? handleBareArrow(event) : handleKey(event);
    },
    flush(nowMs) {
      const pressed = arrowsThatAre('waiting', 'silenced');
      return release(
        pressed.filter((arrow) => hasWaitedTooLong(arrow, nowMs)),
        nowMs,
      );
    },
    setFighting(next, nowMs) {
      const hasBegun = next && !isFighting;
      isFighting = next;
      return hasBegun ? release(arrowsThatAre('waiting', 'silenced'), nowMs) : [];
    },
  };
}
