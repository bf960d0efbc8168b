// Generates random commands of every kind from a seed. It never reads the game state, so changes to
// the View or the bots cannot change the commands of the fixed regression runs in golden-runs.ts.
import { DIRECTIONS, HEADING_COUNT, SHOP_ITEMS } from '@void-gladiator/protocol';
import { createRandom, randomFraction, pickRandom } from '@void-gladiator/shared';

/** Returns a function that returns one tick's commands each time it is called. */
export function createButtonMasher(seed, player) {
  const random = createRandom(`${seed}/masher/${player}`);
  const randomBelow = (limit) => Math.floor(randomFraction(random) * limit);
  /** Each entry is the average number of ticks between two uses of an action, and its factory. */
  const actionRates = [
    [9, () => ({ type: 'move_start', direction: pickRandom(random, DIRECTIONS) })],
    [5, () => ({ type: 'move_stop', direction: pickRandom(random, DIRECTIONS) })],
    [300, () => ({ type: 'aim', heading: randomBelow(HEADING_COUNT) })],
    [300, () => ({ type: 'aim_at', x: randomBelow(70), y: randomBelow(40) })],
    [15, () => ({ type: 'aim', heading: null })],
    [100, () => ({ type: 'fire_press' })],
    [30, () => ({ type: 'fire_release' })],
    [500, () => ({ type: 'auto_fire', on: false })],
    [20, () => ({ type: 'auto_fire', on: true })],
    [25, () => ({ type: 'dash' })],
    [40, () => ({ type: 'special' })],
    [600, () => ({ type: 'pause' })],
    [4, () => ({ type: 'select', card: randomBelow(3) })],
    [8, () => ({ type: 'confirm' })],
    [40, () => ({ type: 'cancel' })],
    [6, () => ({ type: 'buy', item: pickRandom(random, SHOP_ITEMS) })],
  ];
  return () =>
    actionRates
      .filter(([ticks]) => randomBelow(ticks) === 0)
      .map(([, action]) => ({ ...action(), player }));
}
