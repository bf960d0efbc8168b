import { DEFAULT_SETTINGS, DIRECTIONS } from '@void-gladiator/protocol';
import { randomBetween } from '@void-gladiator/shared';

/** Keys that a player means to press together go down this far apart. */
const STAGGER_MS = { low: 5, high: 30 };
const TAP_MS = 80;
/** The time needed to release a key and press it again. */
const PRESS_AGAIN_MS = 50;

const keyOf = (control) => DEFAULT_SETTINGS.bindings[control][0];

function createHeldKeys(keyboard, random) {
  const down = new Set();
  let lastPressMs = 0;

  function pressKey(control, earliestMs) {
    const staggerMs = randomBetween(random, STAGGER_MS.low, STAGGER_MS.high);
    lastPressMs = Math.max(lastPressMs, earliestMs) + staggerMs;
    keyboard.press(keyOf(control), lastPressMs);
    return lastPressMs;
  }

  return {
    isDown: (direction) => down.has(direction),
    tap: (control, atMs) => keyboard.release(keyOf(control), pressKey(control, atMs) + TAP_MS),
    /** Holds the keys of these directions, and releases the other direction keys. */
    hold(directions, atMs) {
      for (const direction of DIRECTIONS.filter((each) => !directions.includes(each)))
        if (down.delete(direction)) keyboard.release(keyOf(direction), Math.max(lastPressMs, atMs));
      for (const direction of directions.filter((each) => !down.has(each))) {
        down.add(direction);
        pressKey(direction, atMs);
      }
    },
  };
}

/** The two ways in which a simulated player changes direction. */
export const STEERING_STYLES = {
  /** Presses each held key again at a change, and uses the stop key, as the docs advise. */
  pressAgain(heldKeys, directions, atMs) {
    const delayMs = directions.some(heldKeys.isDown) ? PRESS_AGAIN_MS : 0;
    heldKeys.hold([], atMs);
    heldKeys.hold(directions, atMs + delayMs);
    if (directions.length === 0) heldKeys.tap('stop', atMs);
  },
  /** Plays as if releases were reported. Some changes send no byte, and a turn looks diagonal. */
  naive: (heldKeys, directions, atMs) => heldKeys.hold(directions, atMs),
};

/** Turns a bot's actions into key presses, with no feedback on how the game interprets them. */
export function createKeyPresser(keyboard, steer, random) {
  const heldKeys = createHeldKeys(keyboard, random);
  const wanted = new Set();
  return {
    play(actions, nowMs) {
      const taps = [];
      for (const action of actions) {
        if (action.type === 'move_start') wanted.add(action.direction);
        else if (action.type === 'move_stop') wanted.delete(action.direction);
        else if (action.type === 'dash' || action.type === 'special') taps.push(action.type);
        else throw new Error(`No key sends ${action.type}.`);
      }
      if (DIRECTIONS.some((each) => wanted.has(each) !== heldKeys.isDown(each)))
        steer(heldKeys, [...wanted], nowMs);
      for (const control of taps) heldKeys.tap(control, nowMs);
    },
    /** Releases every key until the next `play`. */
    releaseAll: (nowMs) => heldKeys.hold([], nowMs),
  };
}
