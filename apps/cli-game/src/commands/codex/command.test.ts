import { UPGRADES } from '@void-gladiator/content';
import { afterEach, expect, test, vi } from 'vitest';
import { runProgram } from '../../program.ts';

afterEach(() => vi.restoreAllMocks());

async function codex(...flags) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  expect(await runProgram(['codex', ...flags])).toBe(0);
  return log.mock.lastCall[0];
}

test('the JSON has five lists of named entries, and only fusions name parents', async () => {
  const listing = JSON.parse(await codex('--json'));
  expect(Object.keys(listing)).toEqual(['gladiators', 'bosses', 'schools', 'upgrades', 'feats']);
  for (const entry of Object.values(listing).flat())
    expect(entry).toMatchObject({ id: expect.any(String), name: expect.any(String) });
  expect(listing.bosses).toHaveLength(6);
  expect(listing.upgrades.map((each) => [each.id, each.schools, 'fusionOf' in each])).toEqual(
    Object.entries(UPGRADES).map(([id, { schools, fusionOf }]) => [id, schools, !!fusionOf]),
  );
});

test('the text names every entry, in 80 columns, and in ASCII if asked', async () => {
  const listing = JSON.parse(await codex('--json'));
  const text = await codex('--ascii');
  for (const { id } of Object.values(listing).flat()) expect(text).toContain(`(${id})`);
  expect(text.split('\n').filter((line) => !/^[ -~]{0,80}$/.test(line))).toEqual([]);
});
