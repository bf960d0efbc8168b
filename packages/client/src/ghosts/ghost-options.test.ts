import { createDailyRunOptions, DEFAULT_RUN, listUnlockableCards } from '@void-gladiator/content';
import { RULES_ID } from '@void-gladiator/game-core';
import { expect, test } from 'vitest';
import { createChosenOptions } from '../runs/run-options.ts';
import { readGhostOptions } from './ghost-options.ts';

const NOW = new Date('2026-03-01T12:00Z');
const PAST_DAILY = createDailyRunOptions('2026-02-11');
const OTHER_GLADIATOR = PAST_DAILY.gladiators[0] === 'thraex' ? 'secutor' : 'thraex';

const sitting = (changes, rulesId = RULES_ID) => ({
  header: {
    rulesId,
    start: { options: { ...DEFAULT_RUN, seed: 's', ...changes }, checkpoint: null },
  },
});
const read = (...sittings) => readGhostOptions({ sittings }, NOW);

test('the racer gets every option but practice, with its keys in the game’s order', () => {
  const choices = { seed: 's', gladiator: 'bestiarius', difficulty: 'legend', wave: 3, rank: 4 };
  const options = createChosenOptions({ ...choices, pool: listUnlockableCards().slice(0, 3) });
  const written = Object.fromEntries(Object.entries({ ...options, practice: true }).reverse());
  const { header } = sitting({});
  header.start.options = { ...written, extra: 1 };
  expect(JSON.stringify(read({ header }).value)).toBe(JSON.stringify(options));
});

test('a past Daily keeps its day, and one from other rules gets that day’s gladiator', () => {
  expect(read(sitting(PAST_DAILY)).value).toEqual(PAST_DAILY);
  const older = sitting({ ...PAST_DAILY, gladiators: [OTHER_GLADIATOR] }, 'earlier');
  expect(read(older).value).toEqual(PAST_DAILY);
});

test.for([
  [{ gladiators: ['secutor', 'thraex'], names: ['A', 'B'] }, 'it is a co-op match'],
  [{ names: ['A'] }, 'it is a co-op match'],
  [{ mode: 'training' }, 'it is Training'],
  [{ gladiators: ['hoplite'] }, 'this release lacks the gladiator "hoplite"'],
  [{ difficulty: 'constructor' }, 'this release lacks the difficulty "constructor"'],
  [{ lockedCards: ['new-card'] }, 'this release lacks the card "new-card"'],
  [createDailyRunOptions('2026-03-02'), 'the Daily of 2026-03-02, and that day has not come'],
  [{ ...PAST_DAILY, gladiators: [OTHER_GLADIATOR] }, 'the gladiators would be'],
  [{ ...PAST_DAILY, seed: 'easy' }, 'its seed is not that of any day'],
  [{ ...PAST_DAILY, seed: 'daily-2026-02-30' }, 'never starts a run this way'],
  [{ mode: 'blitz', firstWave: 5 }, 'the first wave would be 1, not 5'],
  [{ rank: 99 }, 'its rank is above 10'],
  [{ seed: '' }, 'its seed cannot be typed'],
])('%j cannot be raced', ([changes, reason]) => {
  expect(read(sitting(changes))).toEqual({ ok: false, fault: expect.stringContaining(reason) });
});

test('sittings of different runs cannot be raced', () => {
  expect(read(sitting({}), sitting({ seed: 'other' })).fault).toContain('different runs');
});
