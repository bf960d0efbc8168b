import { OFFER, SHOP, UPGRADES, WAVE } from '@void-gladiator/content';
import { SHOP_ITEMS } from '@void-gladiator/protocol';
import { createRandom, pickRandom } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import { statsOf } from '../../state/loadout.ts';
import { takeUpgrade } from '../player/upgrades.ts';
import { UNREACHABLY_LARGE } from '../../testing/arena.ts';
import { clearWave } from '../../testing/card-fights.ts';
import { createCoopRunAtOffer } from '../../testing/coop-arena.ts';

const PURSE = 1000;

/** Returns a run at its first pick, where every player has these coins and a single heart. */
function createShop({ coins = PURSE, players = 1, firstWave = 1 } = {}) {
  const arena = createCoopRunAtOffer(players, firstWave);
  for (const player of arena.players) {
    player.shop.coins = coins;
    player.health = 1;
  }
  const buy = (item, player = 0) => {
    const { shop } = arena.players[player];
    const before = shop.coins;
    arena.tick({ type: 'buy', item, player });
    return before - shop.coins;
  };
  return {
    ...arena,
    /** Returns the coins that it took. */
    buy,
    cards: () => arena.player.offer.cards,
    select: (card) => arena.tick({ type: 'select', card }),
    shown: (item) => arena.view().players[0].offer.shop.find((each) => each.item === item),
    takeAndReachNextPick(card) {
      arena.tick({ type: 'select', card }, { type: 'confirm' });
      clearWave(arena);
      arena.until(() => arena.player.offer);
    },
  };
}

const risingPrices = ({ price, rise }) => [price, price + rise, price + 2 * rise];

describe.each(SHOP_ITEMS)('a %s', (item) => {
  test('costs what the offer shows', () => {
    const shop = createShop({ coins: SHOP[item].price });
    expect(shop.shown(item)).toEqual({ item, price: SHOP[item].price, available: true });
    expect(shop.buy(item)).toBe(SHOP[item].price);
  });

  test('is refused to a player who is one coin short', () => {
    const shop = createShop({ coins: SHOP[item].price - 1 });
    const before = structuredClone(shop.player);
    shop.buy(item);
    expect(shop.shown(item).available).toBe(false);
    expect(shop.player).toEqual(before);
  });

  test('is not sold in a fight, or with the edicts', () => {
    const shop = createShop({ firstWave: WAVE.perAct });
    shop.tick({ type: 'confirm' });
    expect([shop.player.offer.kind, shop.buy(item)]).toEqual(['edict', 0]);
    shop.tick({ type: 'cancel' });
    expect([shop.view().phase, shop.buy(item)]).toEqual(['fight', 0]);
  });

  test('in co-op is paid from the buyer’s purse, and changes nothing for a partner', () => {
    const shop = createShop({ players: 2 });
    const partner = structuredClone(shop.player);
    expect(shop.buy(item, 1)).toBe(SHOP[item].price);
    expect(shop.player).toEqual(partner);
  });
});

test('a reroll shows other cards, and costs more each time until the next pick', () => {
  const shop = createShop();
  for (const price of risingPrices(SHOP.reroll)) {
    const before = shop.cards();
    expect(shop.buy('reroll')).toBe(price);
    expect(new Set([...before, ...shop.cards()]).size).toBe(2 * OFFER.cards);
  }
  shop.takeAndReachNextPick(0);
  expect(shop.buy('reroll')).toBeLessThanOrEqual(SHOP.reroll.price);
});

test('cancel buys a reroll', () => {
  const [cancelled, bought] = [createShop(), createShop()];
  cancelled.tick({ type: 'cancel' });
  bought.buy('reroll');
  expect(cancelled.player).toEqual(bought.player);
});

test('a banished card is replaced, and never comes again', () => {
  const shop = createShop({ coins: UNREACHABLY_LARGE });
  const [first, banished, last] = shop.cards();
  shop.select(1);
  shop.buy('banish');
  expect(shop.cards()).toEqual([first, expect.any(String), last]);
  for (let i = 0; i < 200; i++) {
    expect(shop.cards()).not.toContain(banished);
    shop.buy('reroll');
  }
});

test('with no other cards left, a reroll and a banishment are refused', () => {
  const shop = createShop();
  shop.player.shop.banished = Object.keys(UPGRADES).filter((id) => !shop.cards().includes(id));
  expect([shop.buy('reroll'), shop.buy('banish')]).toEqual([0, 0]);
});

test('a locked card stays through a reroll, and is in the next offer, where its lock is used up', () => {
  const shop = createShop();
  const kept = shop.cards()[2];
  shop.select(2);
  shop.buy('lock');
  shop.buy('reroll');
  expect(shop.view().players[0].offer.cards[2]).toMatchObject({ id: kept, kept: true });
  shop.takeAndReachNextPick(0);
  expect(shop.cards()).toContain(kept);
  expect(shop.view().players[0].offer.cards.filter((card) => card.kept)).toEqual([]);

  const { coins } = shop.player.shop;
  shop.choose(kept);
  expect(shop.player.shop.coins).toBe(coins);
});

test('a lock moves to another card for nothing', () => {
  const shop = createShop({ coins: SHOP.lock.price });
  shop.buy('lock');
  shop.select(0);
  expect(shop.buy('lock')).toBe(0);
  expect(shop.player.shop.keptCard).toBe(shop.cards()[0]);
});

test.each([
  ['unlocked', { type: 'buy', item: 'lock' }, 0],
  ['taken', { type: 'confirm' }, 0],
  ['banished', { type: 'buy', item: 'banish' }, SHOP.banish.price],
])('a lock is refunded when its card is %s', (_, action, cost) => {
  const shop = createShop();
  shop.buy('lock');
  shop.tick(action);
  expect(shop.player.shop).toMatchObject({ coins: PURSE - cost, keptCard: null });
});

test('a heart heals one, costs more each time in a run, and is refused at full health', () => {
  const shop = createShop();
  const [first, second, third] = risingPrices(SHOP.heart);
  expect([shop.buy('heart'), shop.buy('heart'), shop.player.health]).toEqual([first, second, 3]);
  shop.player.offer.cards = ['whetstone'];
  shop.takeAndReachNextPick(0);
  expect(shop.buy('heart')).toBe(third);
  shop.player.health = statsOf(shop.player).maxHealth;
  expect(shop.buy('heart')).toBe(0);
});

test.each([[[]], [['haggler']]])(
  'no order of purchases gains a coin or a free card, holding %j',
  (build) => {
    const random = createRandom('shopping');
    for (let visit = 0; visit < 20; visit++) {
      const shop = createShop({ coins: 30 });
      for (const id of build) takeUpgrade(shop.player, id);
      const lockPrice = shop.shown('lock').price;
      const worth = () => shop.player.shop.coins + (shop.player.shop.keptCard ? lockPrice : 0);
      for (let i = 0; i < 30; i++) {
        const [cards, before] = [shop.cards().join(), worth()];
        shop.select(pickRandom(random, [0, 1, 2]));
        shop.buy(pickRandom(random, SHOP_ITEMS));
        expect(worth()).toBeLessThanOrEqual(shop.cards().join() === cards ? before : before - 1);
        expect(shop.player.shop.coins).toBeGreaterThanOrEqual(0);
      }
    }
  },
);
