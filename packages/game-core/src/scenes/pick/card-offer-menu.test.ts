import { getUpgradeKind, SCHOOLS, SHOP } from '@void-gladiator/content';
import { driveScene } from '@void-gladiator/ui/testing';
import { expect, test, vi } from 'vitest';
import { createEmptyArena, killWholeWave } from '../../testing/arena.ts';
import { createRunScene } from '../run-scene.ts';

const CARDS = ['lightning', 'echo', 'pitch'];
const GUARD_TICKS = 16;

/** A pick that has just opened, with Echo highlighted. The scene's Views are `lagTicks` old. */
function atPick({ coins = 50, build = [], lagTicks = 0, banished = [], role } = {}) {
  const arena = createEmptyArena({ build });
  arena.state.wave.spawnQueue = [];
  killWholeWave(arena);
  arena.until(() => arena.player.offer);
  arena.player.offer.cards = CARDS;
  arena.player.shop.coins = coins;
  arena.player.shop.banished = banished;
  const views = [arena.view()];
  const match = {
    options: arena.state.options,
    advance(commands) {
      arena.tick(...commands);
      views.unshift(arena.view());
    },
    view: () => views[lagTicks] ?? views.at(-1),
  };
  const screen = driveScene(createRunScene(match, 0, role));
  const block = () => screen.frame().screen.blocks[0];
  return {
    ...screen,
    player: arena.player,
    block,
    steps: (...directions) => directions.forEach(screen.step),
    note: () =>
      block()
        .notes[block().shownNote].flat()
        .map(({ text }) => text)
        .join(''),
  };
}

function atReadyPick(options) {
  const pick = atPick(options);
  pick.wait(GUARD_TICKS);
  return pick;
}

test('the dash key never spends coins', () => {
  const pick = atReadyPick();
  pick.press('cancel');
  pick.step('down');
  pick.press('cancel');
  expect([pick.player.shop.coins, pick.block().selectedButton]).toEqual([50, null]);
});

test('down that is still held from the fight does not reach the shop', () => {
  const pick = atPick();
  for (let i = 0; i < 40; i++) pick.step('down');
  pick.press('confirm');
  expect([pick.player.build, pick.player.shop.coins]).toEqual([['echo'], 50]);
});

test('banish names the highlighted card, and replaces only that one', () => {
  const pick = atReadyPick();
  pick.steps('right', 'down', 'right');
  expect([pick.note(), pick.block().cardAction]).toEqual([
    expect.stringContaining('Pitch'),
    'BANISH',
  ]);
  pick.press('confirm');
  expect(pick.player.offer.cards.filter((id) => CARDS.includes(id))).toEqual(['lightning', 'echo']);
});

test('a click locks the card that the pointer was last over, and another unlocks it', () => {
  const pick = atReadyPick();
  pick.send({ type: 'hover', region: 'lightning' });
  pick.click('shop:lock');
  expect(pick.player.shop.keptCard).toBe('lightning');
  pick.wait(GUARD_TICKS);
  expect(pick.shown()).toContain('Unlock');
  pick.click('shop:lock');
  expect(pick.player.shop).toMatchObject({ keptCard: null, coins: 50 });
});

test('a guest whose View lags buys once with a repeated key, and takes no unseen card', () => {
  const pick = atReadyPick({ lagTicks: 8 });
  pick.step('down');
  pick.send({ type: 'confirm' }, { type: 'confirm' });
  for (let i = 0; i < 8; i++) pick.press('confirm');
  expect([pick.player.shop.coins, pick.player.build]).toEqual([50 - SHOP.reroll.price, []]);
});

test.each([
  [0, 'shop:reroll', 'and you have 0'],
  [50, 'shop:heart', 'Your hearts are full'],
])('with %i coins, %s says why it cannot be bought', (coins, region, reason) => {
  const pick = atReadyPick({ coins });
  pick.click(region);
  expect([pick.note(), pick.player.shop.coins]).toEqual([expect.stringContaining(reason), coins]);
});

test('a card says which bonus it heads for, and when it completes it', () => {
  const { text } = SCHOOLS.storm.bonus;
  expect(atPick().note()).toContain(`1 of 3 for its bonus, Charged: ${text}`);
  expect(atPick({ build: ['static', 'glare'] }).note()).toContain(`BONUS now! Charged: ${text}`);
});

test('a card that fuses says with what, whether that is held, and what the fusion does', () => {
  const notes = [[], ['pyre']].map((build) => {
    const pick = atPick({ build });
    pick.step('right');
    return pick.note();
  });
  const fusion = `Wildfire: ${getUpgradeKind('wildfire').text}`;
  expect(notes[0]).toContain(`With Pyre (not held), opens ${fusion}`);
  expect(notes[1]).toContain(`With your Pyre, the next offer has ${fusion}`);
});

test.each([
  [[], [], 'Fuses with Pyre'],
  [['pyre'], [], 'Next offer: Wildfire'],
  [['pyre'], ['pyre'], 'Next offer: Wildfire'],
  [[], ['pyre'], ''],
  [[], ['wildfire'], ''],
])('holding %j with %j banished, Pitch has the hint "%s"', (build, banished, hint) => {
  const pick = atPick({ build, banished });
  pick.step('right');
  expect(pick.block().cards[2].hint).toBe(hint);
  expect(pick.note().includes('Wildfire')).toBe(hint !== '');
});

test('the Build button opens the build, and the cards are there again once it closes', () => {
  const setPaused = vi.fn();
  const pick = atReadyPick({ build: ['static'], role: { kind: 'host', setPaused } });
  expect(pick.click('shop:build')).toMatchObject([
    { type: 'open_build', player: { build: [{ id: 'static' }] } },
  ]);
  expect(setPaused.mock.calls).toEqual([[true]]);
  pick.wait(2);
  expect(pick.block()).toMatchObject({ type: 'pick', selectedButton: null });
  expect(setPaused.mock.calls).toEqual([[true], [false]]);
});
