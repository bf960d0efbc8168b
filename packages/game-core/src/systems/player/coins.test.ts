import { COINS, FAVOUR } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { statsOf } from '../../state/loadout.ts';
import { createEmptyArena, keepMoving } from '../../testing/arena.ts';
import {
  BASE,
  clearWave,
  countCoins,
  dashAgain,
  holdFavour,
  killAt,
  parry,
} from '../../testing/card-fights.ts';
import { createCoopArena } from '../../testing/coop-arena.ts';

/** Repeats a move at a level of Favour, and returns the coins that the crowd has thrown. */
function coinsFor(move, { level = 1, times = 20, build = [] } = {}) {
  const arena = createEmptyArena({ build });
  for (let i = 0; i < times; i++) {
    holdFavour(arena, level);
    move(arena);
  }
  return countCoins(arena);
}

const killWhileMoving =
  (x, changes = {}) =>
  (arena) => {
    keepMoving(arena);
    arena.kill(arena.enemy('mite', x, 20, changes));
  };

function dashThroughEnemy(arena) {
  arena.state.world.enemies = [];
  arena.post(24, 22);
  dashAgain(arena);
}

test.each([
  ['parries', (arena) => parry(arena)],
  ['dashes through enemies', dashThroughEnemy],
  ['close kills', killWhileMoving(25)],
])('the crowd throws coins for %s, and more at high Favour', (_, move) => {
  const coins = coinsFor(move, { times: 40 });
  expect(coins).toBeGreaterThan(0);
  expect(coinsFor(move, { times: 40, level: FAVOUR.maxLevel })).toBeGreaterThan(coins);
});

test.each([
  ['distant kills', killWhileMoving(60)],
  ['kills of summoned enemies', killWhileMoving(25, { summoned: true })],
  ['close kills made standing still', (arena) => killAt(arena, 25, 20)],
])('the crowd throws nothing for %s', (_, move) => {
  expect(coinsFor(move)).toBe(0);
});

test.each([
  ['cutpurse', dashThroughEnemy],
  ['curtain-call', (arena) => arena.useSpecial()],
])('keeping a wave alive with %s earns no more than the limit for a wave', (card, move) => {
  const arena = createEmptyArena({ build: [card] });
  // A large magnet collects each coin before it can expire.
  statsOf(arena.player).magnetRange = Infinity;
  for (let i = 0; i < 8 * COINS.maxThrownPerWave; i++) move(arena);
  expect(countCoins(arena)).toBe(COINS.maxThrownPerWave);

  clearWave(arena);
  const paid = countCoins(arena);
  for (let i = 0; i < 4; i++) move(arena);
  expect(countCoins(arena)).toBeGreaterThan(paid);
});

test('a cleared wave pays every player, and more if no one was hurt', () => {
  const pursesAfter = (unhurt) => {
    const arena = createCoopArena();
    arena.state.wave.unhurt = unhurt;
    clearWave(arena);
    return arena.view().players.map(({ coins }) => coins);
  };
  expect(pursesAfter(false)).toEqual(Array(2).fill(COINS.perWave));
  expect(pursesAfter(true)).toEqual(Array(2).fill(COINS.perWave + COINS.perUnhurtWave));
});

const dropCoin = ({ state }, x, y) =>
  state.world.pickups.push({ id: 999, look: COINS.look, x, y, ticksLeft: 60 });

test('a coin flies to the nearest player in reach, and goes into that purse alone', () => {
  const arena = createCoopArena();
  dropCoin(arena, arena.players[1].x + BASE.magnetRange - 0.1, 20);
  arena.wait(10);
  expect(arena.players.map(({ shop }) => shop.coins)).toEqual([0, 1]);
});

test('a distant coin expires, unless the wave is cleared first', () => {
  const [waited, cleared] = [createEmptyArena(), createEmptyArena()];
  for (const arena of [waited, cleared]) dropCoin(arena, 75, 37);
  waited.wait(60);
  expect(countCoins(waited)).toBe(0);
  clearWave(cleared);
  const paid = cleared.player.shop.coins;
  cleared.until(() => cleared.player.offer);
  expect(cleared.player.shop.coins).toBe(paid + 1);
});
