import { createAutopilot } from '@void-gladiator/autopilot';
import { ARENA_SIZE, DIRECTIONS, HEADING_COUNT, SHOP_ITEMS } from '@void-gladiator/protocol';
import { createRandom, randomBetween, randomFraction, pickRandom } from '@void-gladiator/shared';

/** The chance that the random driver sends one more action in the same tick. */
const ACTION_CHANCE = 0.4;
const FIGHT_ON = [{ type: 'select', card: 1 }, { type: 'confirm' }];

/** Sends every kind of action in any phase, including points and cards slightly out of range. */
function randomDriver(seed) {
  const random = createRandom(seed);
  const randomInteger = (low, high) => Math.floor(randomBetween(random, low, high));
  const actionMakers = [
    () => ({ type: 'move_start', direction: pickRandom(random, DIRECTIONS) }),
    () => ({ type: 'move_stop', direction: pickRandom(random, DIRECTIONS) }),
    () => ({ type: 'aim', heading: pickRandom(random, [null, randomInteger(0, HEADING_COUNT)]) }),
    () => ({
      type: 'aim_at',
      x: randomInteger(-9, ARENA_SIZE.width + 9),
      y: randomInteger(-9, ARENA_SIZE.height + 9),
    }),
    (me) => ({ type: 'aim_at', x: Math.round(me.x), y: Math.round(me.y) }),
    () => ({ type: 'auto_fire', on: randomFraction(random) < 0.8 }),
    () => ({ type: 'select', card: randomInteger(-1, 5) }),
    () => ({ type: 'buy', item: pickRandom(random, SHOP_ITEMS) }),
    () => ({ type: pickRandom(random, ['fire_press', 'fire_release']) }),
    () => ({ type: pickRandom(random, ['dash', 'special']) }),
    () => ({ type: pickRandom(random, ['confirm', 'cancel', 'pause']) }),
  ];
  return (view, player) => {
    const actions = [];
    while (randomFraction(random) < ACTION_CHANCE)
      actions.push(pickRandom(random, actionMakers)(view.players[player]));
    return actions;
  };
}

/** Plays as the autopilot does, except that after a victory it fights on instead of retiring. */
function botDriver(skill, seed) {
  const bot = createAutopilot(skill, seed);
  return (view, localPlayer) => {
    if (view.players[localPlayer].offer?.kind === 'encore') return FIGHT_ON;
    const arena = { view, localPlayer, showing: 'live' };
    return bot.poll('fight', { arena, screen: null }).actions;
  };
}

/** Creates a driver: a function that takes a View and a player's index, and returns actions. */
export const createDriver = (name, seed) =>
  name === 'random' ? randomDriver(seed) : botDriver(name, seed);
