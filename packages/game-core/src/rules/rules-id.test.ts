import * as content from '@void-gladiator/content';
import { expect, test } from 'vitest';
import fingerprint from './fingerprint.json' with { type: 'json' };
import { GOLDEN_RUNS, playGoldenRun } from './testing/golden-runs.ts';
import { hashContentTables } from './testing/hash-content-tables.ts';

const RENEW = 'The rules have changed. If that is meant, run `pnpm rules:renew` for a new id';

test('the content tables match the fingerprint', () => {
  expect(hashContentTables(), RENEW).toEqual(fingerprint.data);
});

test.each(Object.keys(GOLDEN_RUNS))('the golden run of %s matches the fingerprint', (name) => {
  expect(playGoldenRun(GOLDEN_RUNS[name]).hashes, RENEW).toEqual(fingerprint.runs[name]);
});

test('every gladiator, mode, difficulty, mastery, boss and rank has a golden run', () => {
  const used = (key) => new Set(Object.values(GOLDEN_RUNS).flatMap(({ options }) => options[key]));
  expect(used('gladiators')).toEqual(new Set(Object.keys(content.GLADIATORS)));
  expect(used('mode')).toEqual(new Set(Object.keys(content.MODES)));
  expect(used('difficulty')).toEqual(new Set(Object.keys(content.DIFFICULTIES)));
  // The last rank has the conditions of all the others.
  expect(used('rank')).toContain(content.MAX_RANK);
  const runs = Object.values(GOLDEN_RUNS);
  expect(runs.flatMap(({ school = [] }) => school).sort()).toEqual(
    Object.keys(content.SCHOOLS).sort(),
  );
  expect(runs.flatMap(({ boss = [] }) => boss)).toEqual(content.listBosses().map(({ id }) => id));
});

test("an enemy's size is a rule, and its look is not", () => {
  const mite = { ...content.ENEMIES.mite, radius: 9 };
  const bigger = { ...content, ENEMIES: { ...content.ENEMIES, mite } };
  expect(hashContentTables(bigger)).not.toEqual(hashContentTables());
  expect(hashContentTables({ ...content, LOOKS: {} })).toEqual(hashContentTables());
});
