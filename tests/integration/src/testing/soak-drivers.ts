import { createAutopilot } from '@void-gladiator/autopilot';
import { ARENA, DIRECTIONS, HEADINGS } from '@void-gladiator/protocol';
import { createRandom, nextBetween, nextFraction, pick } from '@void-gladiator/shared';

/** After each action, and at the start of a tick, the chance of another. */
const ACTION_CHANCE = 0.4;
const FIGHT_ON = [{ type: 'select', card: 1 }, { type: 'confirm' }];

/** Every action there is, in any phase, with points and cards a little out of range too. */
function randomDriver(seed) {
  const random = createRandom(seed);
  const whole = (low, high) => Math.floor(nextBetween(random, low, high));
  const makers = [
    () => ({ type: 'move_start', direction: pick(random, DIRECTIONS) }),
    () => ({ type: 'move_stop', direction: pick(random, DIRECTIONS) }),
    () => ({ type: 'aim', heading: pick(random, [null, whole(0, HEADINGS)]) }),
    () => ({ type: 'aim_at', x: whole(-9, ARENA.width + 9), y: whole(-9, ARENA.height + 9) }),
    (me) => ({ type: 'aim_at', x: Math.round(me.x), y: Math.round(me.y) }),
    () => ({ type: 'auto_fire', on: nextFraction(random) < 0.8 }),
    () => ({ type: 'select', card: whole(-1, 5) }),
    () => ({ type: pick(random, ['fire_press', 'fire_release']) }),
    () => ({ type: pick(random, ['dash', 'special']) }),
    () => ({ type: pick(random, ['confirm', 'cancel', 'pause']) }),
  ];
  return (view, player) => {
    const actions = [];
    while (nextFraction(random) < ACTION_CHANCE)
      actions.push(pick(random, makers)(view.players[player]));
    return actions;
  };
}

/** Left to itself, a bot would retire after a victory. */
function botDriver(skill, seed) {
  const bot = createAutopilot(skill, seed);
  return (view, localPlayer) => {
    if (view.players[localPlayer].offer?.kind === 'encore') return FIGHT_ON;
    const arena = { view, localPlayer, showing: 'live' };
    return bot.poll('fight', { arena, screen: null }).actions;
  };
}

/** Gives a function from a View and a player's index to that player's actions. */
export const createDriver = (name, seed) =>
  name === 'random' ? randomDriver(seed) : botDriver(name, seed);
