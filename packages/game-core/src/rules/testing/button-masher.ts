// Sends every kind of command, from a seed alone. It never looks at the game, so a golden run's
// commands stay the same whatever becomes of the View or the bots.
import { DIRECTIONS, HEADINGS } from '@void-gladiator/protocol';
import { createRandom, nextFraction, pick } from '@void-gladiator/shared';

/** Gives a function that gives each tick's commands. */
export function createButtonMasher(seed, player) {
  const random = createRandom(`${seed}/masher/${player}`);
  const below = (limit) => Math.floor(nextFraction(random) * limit);
  /** About how many ticks lie between two of an action, and the action. */
  const habits = [
    [9, () => ({ type: 'move_start', direction: pick(random, DIRECTIONS) })],
    [5, () => ({ type: 'move_stop', direction: pick(random, DIRECTIONS) })],
    [300, () => ({ type: 'aim', heading: below(HEADINGS) })],
    [300, () => ({ type: 'aim_at', x: below(70), y: below(40) })],
    [15, () => ({ type: 'aim', heading: null })],
    [100, () => ({ type: 'fire_press' })],
    [30, () => ({ type: 'fire_release' })],
    [500, () => ({ type: 'auto_fire', on: false })],
    [20, () => ({ type: 'auto_fire', on: true })],
    [25, () => ({ type: 'dash' })],
    [40, () => ({ type: 'special' })],
    [600, () => ({ type: 'pause' })],
    [4, () => ({ type: 'select', card: below(3) })],
    [8, () => ({ type: 'confirm' })],
    [40, () => ({ type: 'cancel' })],
  ];
  return () =>
    habits.filter(([ticks]) => below(ticks) === 0).map(([, action]) => ({ ...action(), player }));
}
