import { DEFAULT_SETTINGS, DIRECTIONS } from '@void-gladiator/protocol';
import { nextBetween } from '@void-gladiator/shared';

const REPEAT = { delayMs: 500, intervalMs: 33 };
/** Fingers that set out together land this far apart. */
const STAGGER_MS = { low: 5, high: 30 };
const TAP_MS = 80;
/** What it costs to lift a finger and press the same key again. */
const LIFT_MS = 50;

/** Sends a byte for a press and none for a release. Only the last key pressed repeats. */
export function createLegacyKeys() {
  let motions = [];
  let repeating = null;

  function repeatsUntil(ms) {
    const reads = [];
    for (; repeating && repeating.dueMs <= ms; repeating.dueMs += REPEAT.intervalMs)
      reads.push([repeating.dueMs, repeating.key]);
    return reads;
  }

  function readsOf({ key, atMs, down }) {
    const reads = repeatsUntil(atMs);
    if (down) repeating = { key, dueMs: atMs + REPEAT.delayMs };
    else if (repeating?.key === key) repeating = null;
    return down ? [...reads, [atMs, key]] : reads;
  }

  return {
    press: (key, atMs) => motions.push({ key, atMs, down: true }),
    release: (key, atMs) => motions.push({ key, atMs, down: false }),
    /** The `[ms, text]` reads that the terminal makes between the last call and this time. */
    readUntil(ms) {
      const due = motions.filter(({ atMs }) => atMs <= ms).sort((a, b) => a.atMs - b.atMs);
      motions = motions.filter(({ atMs }) => atMs > ms);
      return [...due.flatMap(readsOf), ...repeatsUntil(ms)];
    },
  };
}

const keyOf = (control) => DEFAULT_SETTINGS.bindings[control][0];

function createHand(keys, random) {
  const down = new Set();
  let freeMs = 0;

  function land(control, earliestMs) {
    const staggerMs = nextBetween(random, STAGGER_MS.low, STAGGER_MS.high);
    freeMs = Math.max(freeMs, earliestMs) + staggerMs;
    keys.press(keyOf(control), freeMs);
    return freeMs;
  }

  return {
    isDown: (direction) => down.has(direction),
    tap: (control, atMs) => keys.release(keyOf(control), land(control, atMs) + TAP_MS),
    /** Leaves these directions down, and no others. */
    hold(directions, atMs) {
      for (const direction of DIRECTIONS.filter((one) => !directions.includes(one)))
        if (down.delete(direction)) keys.release(keyOf(direction), Math.max(freeMs, atMs));
      for (const direction of directions.filter((one) => !down.has(one))) {
        down.add(direction);
        land(direction, atMs);
      }
    },
  };
}

/** Two ways for a hand to change to new directions. */
export const STEERING = {
  /** As docs/terminals.md advises: every change is pressed afresh, and the stop key stops. */
  afresh(hand, directions, atMs) {
    const liftMs = directions.some(hand.isDown) ? LIFT_MS : 0;
    hand.hold([], atMs);
    hand.hold(directions, atMs + liftMs);
    if (directions.length === 0) hand.tap('stop', atMs);
  },
  /** As if releases were heard. Some changes send no byte, and a turn looks like a diagonal. */
  unaware: (hand, directions, atMs) => hand.hold(directions, atMs),
};

/** Plays a bot's actions on the keys. The fingers never learn what the game made of them. */
export function createFingers(keys, steer, random) {
  const hand = createHand(keys, random);
  const wanted = new Set();
  return {
    play(actions, nowMs) {
      const taps = [];
      for (const action of actions) {
        if (action.type === 'move_start') wanted.add(action.direction);
        else if (action.type === 'move_stop') wanted.delete(action.direction);
        else if (action.type === 'dash' || action.type === 'special') taps.push(action.type);
        else throw new Error(`No finger plays ${action.type}.`);
      }
      if (DIRECTIONS.some((one) => wanted.has(one) !== hand.isDown(one)))
        steer(hand, [...wanted], nowMs);
      for (const control of taps) hand.tap(control, nowMs);
    },
    /** Off the keys, until the next `play`. */
    lift: (nowMs) => hand.hold([], nowMs),
  };
}
