import { expect, test } from 'vitest';
import { createAutopilot } from './autopilot.ts';

const PRICES = { reroll: 3, banish: 4, lock: 2, heart: 12 };
const SEEDS = Array.from({ length: 30 }, (_, seed) => `${seed}`);

const held = (id, count, tier = 'none') => ({
  id,
  count,
  tier,
  nextAt: tier === 'mastery' ? null : 8,
});
const card = (fields = {}) => ({ kind: 'upgrade', icon: 'body', changes: [], ...fields });
const cardOf = (id, count, completes = 'none') => card({ schools: [{ id, count, completes }] });

/** Returns a bot's first answer to an offer, such as `buy lock 1, take 0`. */
function answer(seed, cards, { bot = 'expert', options, prices, ...player } = {}) {
  const me = { health: 5, maxHealth: 5, coins: 0, build: [{}], schools: [], ...player };
  const shop = Object.entries({ ...PRICES, ...prices }).map(([item, price]) => ({
    item,
    price,
    available: price <= me.coins && (item !== 'heart' || me.health < me.maxHealth),
  }));
  const view = { players: [{ ...me, offer: { kind: 'upgrade', cards, shop } }] };
  const { actions } = createAutopilot(bot, seed, options).poll('fight', {
    arena: { view, localPlayer: 0 },
  });
  let selected;
  const steps = actions.flatMap(({ type, card, item }) => {
    if (type === 'select') selected = card;
    if (type === 'confirm') return `take ${selected}`;
    if (type !== 'buy') return [];
    return item === 'lock' || item === 'banish' ? `${item} ${selected}` : item;
  });
  return steps.join(', ');
}

const answers = (cards, situation) =>
  [...new Set(SEEDS.map((seed) => answer(seed, cards, situation)))].sort();

test('the expert takes a fusion, and any of three cards that are alike to it', () => {
  expect(answers([card(), card({ kind: 'fusion' }), card()])).toEqual(['take 1']);
  expect(answers([card(), card(), card()])).toEqual(['take 0', 'take 1', 'take 2']);
});

test('the expert takes no bargain that would leave it frail', () => {
  const bargain = (before) => card({ changes: [{ label: 'Hearts', before, after: before - 2 }] });
  expect(answers([bargain(4), card()], { health: 4, maxHealth: 4 })).toEqual(['take 1']);
  expect(answers([bargain(5), card()])).toContain('take 0');
});

test('the expert keeps to its school, where a second copy of a card does not count', () => {
  const cards = [cardOf('wind', 1), cardOf('storm', 4), cardOf('storm', 5)];
  expect(answers(cards, { schools: [held('storm', 4)] })).toEqual(['take 2']);
});

test('with a mastery, the expert turns to a second school', () => {
  const schools = [held('storm', 8, 'mastery'), held('wind', 4)];
  expect(answers([cardOf('storm', 9), cardOf('wind', 5)], { schools })).toEqual(['take 1']);
});

test('a favoured school comes first, and the last mastery is kept for it', () => {
  const options = { school: 'wind' };
  const schools = [held('storm', 7), held('flame', 8, 'mastery')];
  expect(answers([cardOf('storm', 8, 'mastery'), card()], { options, schools })).toEqual([
    'take 1',
  ]);
  const cards = [cardOf('storm', 6), cardOf('wind', 1)];
  expect(answers(cards, { options, schools: [held('storm', 5)] })).toEqual(['take 1']);
});

test('the expert rerolls a poor offer, banishes once rerolls are dear, and then settles', () => {
  const cards = [card(), card()];
  expect(answers(cards, { coins: 12 })).toEqual(['reroll']);
  expect(answers(cards, { coins: 12, prices: { reroll: 7 } })).toEqual(['banish 0', 'banish 1']);
  expect(answers(cards, { coins: 8, prices: { reroll: 7 } })).toEqual(['take 0', 'take 1']);
});

test('the expert locks the second of two good cards', () => {
  const cards = [cardOf('storm', 8, 'mastery'), card({ kind: 'fusion' }), card()];
  expect(answers(cards, { coins: 2, schools: [held('storm', 7)] })).toEqual(['lock 1, take 0']);
});

test('the expert spends its last coins on a heart only when it is badly hurt', () => {
  const cards = [card({ kind: 'fusion' }), card()];
  expect(answers(cards, { coins: 12, health: 2 })).toEqual(['heart']);
  expect(answers(cards, { coins: 12, health: 4 })).toEqual(['take 0']);
});

test.each([{ bot: 'novice' }, { options: { picks: 'random' } }])(
  'with %j, any card is taken and nothing is bought',
  (picker) => {
    const situation = { ...picker, coins: 99, health: 1 };
    expect(answers([card(), card({ kind: 'fusion' })], situation)).toEqual(['take 0', 'take 1']);
  },
);
