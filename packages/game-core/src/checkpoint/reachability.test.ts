import { createDailyRunOptions, DEFAULT_RUN, EDICTS, UPGRADES } from '@void-gladiator/content';
import { SHOP_ITEMS } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { createButtonMasher } from '../rules/testing/button-masher.ts';
import { createRun } from '../state/create-run.ts';
import { step } from '../step.ts';
import { captureCheckpoint, updateCheckpoint } from './capture.ts';
import { whyCheckpointIsUnreachable } from './reachability.ts';
import { addWaveLimits, NO_WAVES } from './tally-limits.ts';

const CAMPAIGN = { ...DEFAULT_RUN, seed: 'sand' };

/**
 * Returns each checkpoint of a run that answers its offers at random and never retires. To be
 * quick, its fights are skipped and given their lowest tally, some coins and wounds.
 */
function listCheckpoints(options, lastWave) {
  const state = createRun(options);
  const nextCommands = createButtonMasher(options.seed, 0);
  const checkpoints = [captureCheckpoint(state)];
  while (state.wave.number <= lastWave) {
    if (state.wave.stage === 'fighting') {
      const { minScore, minTicks } = addWaveLimits(NO_WAVES, state);
      state.tally.score += minScore;
      state.tally.ticks += minTicks;
      state.wave.spawnQueue = [];
      state.players[0].shop.coins += 8;
      state.players[0].health = 1;
    }
    const fightOn = [
      { type: 'select', card: 1, player: 0 },
      { type: 'confirm', player: 0 },
    ];
    step(state, state.players[0].offer?.kind === 'encore' ? fightOn : nextCommands());
    const checkpoint = updateCheckpoint(checkpoints.at(-1), state);
    if (checkpoint !== checkpoints.at(-1)) checkpoints.push(checkpoint);
  }
  return checkpoints;
}

const CHECKPOINTS = listCheckpoints(CAMPAIGN, 32);

test.for([
  CAMPAIGN,
  { ...CAMPAIGN, rank: 4, lockedCards: ['wager'] },
  createDailyRunOptions('2026-03-01'),
])('the checkpoints of a $mode are reachable, past its victory', (options) => {
  const checkpoints = listCheckpoints(options, 32);
  const { purchases } = checkpoints.at(-1).players[0].shop;
  expect(new Set(purchases.map(({ item }) => item))).toEqual(new Set(SHOP_ITEMS));
  expect(checkpoints.at(-1)).toMatchObject({ won: true });
  for (const checkpoint of checkpoints.filter((_, index) => index < 30 || index % 7 === 0))
    expect(whyCheckpointIsUnreachable(options, checkpoint)).toBeNull();
});

test('a run that has taken every card is reachable', () => {
  const last = listCheckpoints(CAMPAIGN, 130).at(-1);
  expect(last.players[0].build.length).toBeLessThan(125);
  expect(whyCheckpointIsUnreachable(CAMPAIGN, last)).toBeNull();
});

test('coins that were spent count toward the limit', () => {
  const state = createRun(CAMPAIGN);
  const { minScore, minTicks } = addWaveLimits(NO_WAVES, state);
  Object.assign(state.tally, { score: minScore, ticks: minTicks });
  state.wave.spawnQueue = [];
  const [player] = state.players;
  while (!player.offer) step(state, []);
  const whyAfterRerolls = (count) => {
    player.shop.coins = 1e6;
    step(state, Array(count).fill({ type: 'buy', item: 'reroll', player: 0 }));
    player.shop.coins = 0;
    return whyCheckpointIsUnreachable(CAMPAIGN, captureCheckpoint(state));
  };
  expect(whyAfterRerolls(1)).toBeNull();
  expect(whyAfterRerolls(30)).toContain('coins');
});

describe('a checkpoint is unreachable', () => {
  const otherThan = (table, ids) => Object.keys(table).find((id) => !ids.includes(id));

  function whyAfter(checkpoint, edit) {
    const edited = structuredClone(checkpoint);
    edit(edited, edited.players[0]);
    return whyCheckpointIsUnreachable(CAMPAIGN, edited);
  }

  test.for([
    ['too many hearts', 'hearts', (_, player) => (player.health = 40)],
    ['no hearts', 'hearts', (_, player) => (player.health = 0)],
    ['half a heart', 'hearts', (_, player) => (player.health = 1.5)],
    ['an extra card', 'cards', (_, { build }) => build.push(build[0])],
    ['a card missing', 'cards', (_, { build }) => build.pop()],
    ['a card that was not offered', 'cards', (_, { build }) => (build[0] = 'tempest')],
    [
      'a chosen offer',
      'cards',
      (_, { offer }) => (offer.cards[0] = otherThan(UPGRADES, offer.cards)),
    ],
    ['an extra offer to come', 'cards', ({ offersDue }) => offersDue.push('upgrade')],
    ['an extra edict', 'cards', ({ edicts }) => edicts.push(...Object.keys(EDICTS).slice(0, 2))],
    ['too many coins', 'coins', (_, { shop }) => (shop.coins = 5000)],
    ['a purchase left out', 'purchases', (_, { shop }) => shop.purchases.pop()],
    ['a free banishment', 'purchases', (_, { shop }) => shop.banished.push('wager')],
    ['a free lock', 'purchases', (_, { shop }) => (shop.keptCard = 'tempest')],
    ['cheaper hearts', 'purchases', (_, { shop }) => shop.heartsBought--],
    ['other cards to come', 'cards', (_, { shop }) => shop.draws++],
    ['gathered shots', 'gathered', (_, player) => (player.gatheredShots = 99)],
    ['an early victory', 'victory', (checkpoint) => (checkpoint.won = true)],
    ['a later wave', 'wave 28', (checkpoint) => (checkpoint.wave = 28)],
    [
      'the last wave that a file may name',
      'wave 10000',
      (checkpoint) => (checkpoint.wave = 10_000),
    ],
    ['too high a score', 'score', ({ tally }) => (tally.score = 9_000_000)],
    ['less than the waves must give', 'score', ({ tally }) => (tally.score = 10)],
    ['too short a time', 'ticks', ({ tally }) => (tally.ticks = 30)],
    ['too much Favour', 'Favour', ({ favour }) => (favour.points = 5000)],
    ['an unknown enemy', 'enemy', ({ tally }) => tally.met.push('toString')],
  ])('with %s', ([, reason, edit]) => {
    const atOffer = CHECKPOINTS.find(({ wave, players }) => wave === 12 && players[0].offer);
    expect(whyAfter(atOffer, edit)).toContain(reason);
  });

  test.for([
    ['a point', ({ tally }) => (tally.score = 1)],
    ['Favour', ({ favour }) => (favour.points = 700)],
    ['a coin', (_, { shop }) => (shop.coins = 1)],
    ['a barrier', (_, player) => (player.hasBarrier = true)],
    ['a pick owed', (checkpoint) => (checkpoint.picksOwed = 1)],
    ['damage', (_, player) => (player.damageDealt = { gun: 10 })],
    ['a full special', (_, player) => (player.special = 1)],
  ])('with %s before its first wave', ([, edit]) => {
    expect(whyAfter(CHECKPOINTS[0], edit)).not.toBeNull();
  });
});
