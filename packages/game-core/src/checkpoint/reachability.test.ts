import { createDailyRunOptions, DEFAULT_RUN, EDICTS, UPGRADES } from '@void-gladiator/content';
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
 * quick, its fights are skipped and given their lowest tally.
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

test.for([CAMPAIGN, createDailyRunOptions('2026-03-01')])(
  'every checkpoint of a $mode is reachable, past its victory',
  (options) => {
    const checkpoints = listCheckpoints(options, 32);
    expect(checkpoints.some(({ players }) => players[0].rerolls === 0)).toBe(true);
    expect(checkpoints.at(-1)).toMatchObject({ won: true });
    for (const checkpoint of checkpoints)
      expect(whyCheckpointIsUnreachable(options, checkpoint)).toBeNull();
  },
);

test('a run that has taken every card is reachable', () => {
  const last = listCheckpoints(CAMPAIGN, 260).at(-1);
  expect(last.players[0].build.length).toBeLessThan(125);
  expect(whyCheckpointIsUnreachable(CAMPAIGN, last)).toBeNull();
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
    ['a card that was not offered', 'cards', (_, { build }) => (build[0] = 'lightning')],
    [
      'a chosen offer',
      'cards',
      (_, { offer }) => (offer.cards[0] = otherThan(UPGRADES, offer.cards)),
    ],
    ['an extra offer to come', 'cards', ({ offersDue }) => offersDue.push('upgrade')],
    ['an extra edict', 'cards', ({ edicts }) => edicts.push(...Object.keys(EDICTS).slice(0, 2))],
    ['extra rerolls', 'rerolls', (_, player) => (player.rerolls = 9)],
    ['other cards to come', 'cards', ({ random }) => random.offers++],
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
    ['a full special', (_, player) => (player.special = 1)],
  ])('with %s before its first wave', ([, edit]) => {
    expect(whyAfter(CHECKPOINTS[0], edit)).not.toBeNull();
  });
});
