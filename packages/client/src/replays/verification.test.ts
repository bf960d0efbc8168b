import { readFileSync } from 'node:fs';
import { createDailyRunOptions, DEFAULT_RUN, LOOKS } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import {
  createReplayRecorder,
  formatVerdict,
  parseReplayFile,
  parseReplayText,
  verifyReplay,
} from '@void-gladiator/replay';
import { describe, expect, test } from 'vitest';
import { openGame } from '../testing/router-driver.ts';
import { whyStartIsImpossible } from './impossible-start.ts';

const CAMPAIGN = { ...DEFAULT_RUN, seed: 'sand' };
const DAILY = createDailyRunOptions('2026-12-26');
const COOP = { ...CAMPAIGN, gladiators: ['secutor', 'thraex'], names: ['Ann', 'Bo'] };

const verify = (replay) =>
  verifyReplay(replay, { rulesId: RULES_ID, createMatch, whyStartIsImpossible });

/** Returns a replay of one tick, whose Views and hashes are true to its start and commands. */
function record(options, checkpoint = null, commands = []) {
  let text = '';
  const write = (line) => (text += line);
  const start = { options, checkpoint };
  const recorder = createReplayRecorder({ start, rulesId: RULES_ID, looks: LOOKS, write });
  const match = createMatch(options, checkpoint);
  match.advance(commands);
  recorder.tick(commands, match);
  recorder.end(match.summary());
  return text;
}

const verifyText = (text) => verify(parseReplayText(text));

/** Verifies the replay files on a disk, oldest first. */
const verifyStored = (disk) =>
  [...disk.files]
    .filter(([name]) => name.endsWith('.vgr'))
    .map(([name, bytes]) => verify(parseReplayFile({ name, bytes })));

describe('a start', () => {
  const otherGladiator = DAILY.gladiators[0] === 'murmillo' ? 'thraex' : 'murmillo';

  test.for([
    ['a Daily on Recruit', { ...DAILY, difficulty: 'recruit' }, 'would be gladiator, not recruit'],
    ['a Daily with another gladiator', { ...DAILY, gladiators: [otherGladiator] }, 'gladiators'],
    ['a Daily from wave 5', { ...DAILY, firstWave: 5 }, 'first wave'],
    ['a Daily with a chosen seed', { ...DAILY, seed: 'easy' }, 'not that of any day'],
    ['a Daily with more in its seed', { ...DAILY, seed: 'x-daily-2026-12-26' }, 'any day'],
    ['the Daily of 30 February', createDailyRunOptions('2026-02-30'), 'not that of any day'],
    ['the Daily of a 13th month', createDailyRunOptions('2026-13-01'), 'not that of any day'],
    ['Blitz from wave 9', { ...CAMPAIGN, mode: 'blitz', firstWave: 9 }, 'first wave'],
    ['Training from lesson 2', { ...CAMPAIGN, mode: 'training', firstWave: 2 }, 'first wave'],
    ['a Campaign from wave 31', { ...CAMPAIGN, firstWave: 31 }, 'after wave 30'],
    ['a solo run for two', { ...CAMPAIGN, gladiators: COOP.gladiators }, 'gladiators'],
    ['a rank above the last', { ...CAMPAIGN, rank: 11 }, 'rank is above 10'],
    ['a Daily with a rank', { ...DAILY, rank: 1 }, 'the rank'],
    ['Blitz with a rank', { ...CAMPAIGN, mode: 'blitz', rank: 1 }, 'the rank'],
    ['co-op with a rank', { ...COOP, rank: 1 }, 'the rank'],
    ['practice without a rank', { ...CAMPAIGN, practice: true }, 'practice'],
    ['a Daily with locked cards', { ...DAILY, lockedCards: ['wager'] }, 'locked cards'],
    ['co-op with locked cards', { ...COOP, lockedCards: ['wager'] }, 'locked cards'],
    ['a lock on a card that is always open', { ...CAMPAIGN, lockedCards: ['fork'] }, 'pool'],
    ['locked cards out of order', { ...CAMPAIGN, lockedCards: ['wager', 'shatter'] }, 'pool'],
    ['an empty list of locked cards', { ...CAMPAIGN, lockedCards: [] }, 'locked cards'],
    ['Blitz in co-op', { ...COOP, mode: 'blitz' }, 'the mode'],
    ['a Daily in co-op', { ...DAILY, names: ['Ann'] }, 'the mode'],
    ['co-op with a name missing', { ...COOP, names: ['Ann'] }, 'names'],
    ['a run with an empty seed', { ...CAMPAIGN, seed: '' }, 'seed'],
    ['a run with a seed of 65 characters', { ...CAMPAIGN, seed: 'x'.repeat(65) }, 'seed'],
    ['a run with cards of its own', { ...CAMPAIGN, cards: ['zeal'] }, 'field options.cards'],
  ])('of %s is never verified', ([, options, reason]) => {
    expect(verifyText(record(options))).toEqual({
      type: 'impossible_start',
      reason: expect.stringContaining(reason),
    });
  });

  test.for([
    ['Blitz', { ...CAMPAIGN, mode: 'blitz' }],
    ['practice', { ...CAMPAIGN, firstWave: 3 }],
    ['co-op', COOP],
  ])('of %s from a save is never verified', ([, options]) => {
    const { reason } = verifyText(record(options, createMatch(options).checkpoint()));
    expect(reason).toContain('never saved');
  });

  test('from a checkpoint with a forged score is never verified', () => {
    const checkpoint = createMatch(CAMPAIGN).checkpoint();
    const forged = { ...checkpoint, tally: { ...checkpoint.tally, score: 900_000 } };
    expect(formatVerdict(verifyText(record(CAMPAIGN, forged)))).toMatch(/^Not verified.*900000/);
  });

  test.for([
    createDailyRunOptions('2028-02-29'),
    { ...CAMPAIGN, firstWave: 30, difficulty: 'legend', seed: '𝒳'.repeat(64) },
    { ...CAMPAIGN, seed: DAILY.seed },
    { ...COOP, firstWave: 12 },
    { ...CAMPAIGN, names: ['Ann'] },
  ])('that the game can make is verified (%#)', (options) => {
    expect(verifyText(record(options)).type).toBe('verified');
  });

  test.for(['campaign', 'daily', 'blitz', 'training'])(
    'from the title’s %s, and its restart, are verified',
    (entry) => {
      const disk = createMemoryDisk();
      const game = openGame({ type: 'show_title' }, disk);
      game.click(entry);
      game.send();
      game.router.handle({ type: 'finish_run' });
      for (let tick = 0; tick < 40; tick++) game.send();
      game.send({ type: 'confirm' });
      game.send();
      game.runs.leave();
      expect(verifyStored(disk).map(({ type }) => type)).toEqual(['verified', 'verified']);
    },
  );
});

test('only a guest can drop out and rejoin, which protects a player for a moment', () => {
  const rejoin = (player) =>
    [false, true].map((present) => ({ type: 'presence', present, player }));
  expect(verifyText(record(CAMPAIGN, null, rejoin(0)))).toMatchObject({ what: 'commands' });
  expect(verifyText(record(COOP, null, rejoin(1))).type).toBe('verified');
});

describe('the game speed', () => {
  function playAt(game, ...speeds) {
    for (const speed of speeds) {
      game.setSpeed(speed);
      for (let tick = 0; tick < 100; tick++) game.send();
    }
    game.runs.leave();
  }

  test.for([
    [[100], false, 100, 0, 'It was played at full speed.'],
    [[50], true, 50, 100, 'slowed for 100 ticks, down to 50% speed.'],
    [[100, 60, 90, 100], true, 60, 200, 'slowed for 200 ticks, down to 60% speed.'],
  ])('of a run played at %j is reported', ([speeds, slowed, lowest, slowedTicks, words]) => {
    const disk = createMemoryDisk();
    playAt(openGame({ type: 'start_run', options: CAMPAIGN }, disk), ...speeds);
    const [verdict] = verifyStored(disk);
    expect(verdict).toMatchObject({ type: 'verified', slowed, speed: { lowest, slowedTicks } });
    expect(formatVerdict(verdict)).toContain(words);
  });

  test('of a continued run includes that it was slowed earlier', () => {
    const disk = createMemoryDisk();
    const first = openGame({ type: 'start_run', options: CAMPAIGN }, disk);
    playAt(first, 50);
    playAt(openGame({ type: 'continue_run', id: first.saved()[0].id }, disk), 100);
    const [, verdict] = verifyStored(disk);
    expect(verdict).toMatchObject({ slowed: true, speed: { lowest: 100, slowedEarlier: true } });
    expect(formatVerdict(verdict)).toMatch(
      /^Verified.*slowed before it was continued.*cannot prove/,
    );
  });

  test.for([',0]', ',101]', ',"fast"]', ']'])('stored as %s is a mismatch', (stored) => {
    const text = record(CAMPAIGN).replace(/,100\]$/m, stored);
    expect(verifyText(text)).toEqual({ type: 'mismatch', tick: 1, what: 'speed' });
  });
});

// These files were made by the game, and are never regenerated.
test.for(['v1-no-speed', 'v1-speed', 'v1-continued', 'v1-false-daily', 'v2-continued'])(
  'the stored replay %s plays to its end, and other rules say that they cannot check it',
  (name) => {
    const bytes = readFileSync(new URL(`../../../replay/fixtures/${name}.vgr`, import.meta.url));
    const replay = parseReplayFile({ name, bytes });
    expect(replay.viewAt(Infinity).hud.wave).toBe(replay.summary.wave);
    expect(replay.isComplete).toBe(true);
    const simulation = { rulesId: 'other', createMatch, whyStartIsImpossible };
    expect(verifyReplay(replay, simulation).type).toBe('other_rules');
  },
);

test.for([{}, { rank: 3 }, { mode: 'blitz' }, { mode: 'training' }])(
  'a new career’s run with %o is verified',
  (changes) => {
    const disk = createMemoryDisk();
    const game = openGame(
      { type: 'start_run', options: { ...CAMPAIGN, ...changes, seed: null } },
      disk,
    );
    game.playUntil(({ arena }) => arena.view.tick > 60);
    game.runs.leave();
    expect(verifyStored(disk).map(formatVerdict)).toEqual([expect.stringMatching(/^verified/i)]);
  },
);
