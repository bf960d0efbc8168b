import { createRunRecord } from '@void-gladiator/persistence/testing';
import { expect, test } from 'vitest';
import { createServices } from '../services.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { findRunByName, listStoredRunIds, toShortName } from './run-names.ts';

/** Each run gets a replay, unless it is `pruned`, and a record if it has a score. */
function storeWith(...runs) {
  const { store } = createServices(createMemoryPlatform());
  for (const { pruned, ...run } of runs) {
    if (!pruned) store.replays.create(run.id)(Uint8Array.of(1));
    if (run.score) store.addRun(createRunRecord(run.id, run));
  }
  return store;
}

const find = (store, name) => findRunByName(store, name)?.runId;

test('last is the run that was played last, even if it began earlier', () => {
  expect(find(storeWith({ id: 'a' }, { id: 'b' }, { id: 'a' }), 'last')).toBe('a');
});

test('best is the highest score that has a replay, at full speed and under today’s rules', () => {
  const store = storeWith(
    { id: 'gone', score: 900, pruned: true },
    { id: 'slowed', score: 800, slowed: true },
    { id: 'old', score: 700, earlierRules: true },
    { id: 'best', score: 600, ticks: 50 },
    { id: 'equal', score: 600 },
    { id: 'low', score: 100 },
  );
  expect(findRunByName(store, ' BEST ')).toEqual({
    runId: 'best',
    result: { score: 600, ticks: 50 },
  });
});

test('last and best say so when there is no such run', () => {
  expect(() => find(storeWith(), 'last')).toThrow('no replay yet');
  expect(() => find(storeWith({ id: 'practice' }), 'best')).toThrow('no run in your records');
});

test('a short name is the start of an id, and grows until it fits only one run', () => {
  const ids = ['801b7915-aa', '801b79f0-bb', 'c0ffee00-cc'];
  const store = storeWith(...ids.map((id) => ({ id })));
  const names = ids.map((id) => toShortName(id, listStoredRunIds(store)));
  expect(names).toEqual(['801b791', '801b79f', 'c0ffee']);
  expect(names.map((name) => find(store, name.toUpperCase()))).toEqual(ids);
  expect(find(store, ids[2])).toBe(ids[2]);
  expect(() => find(store, '801b79')).toThrow('801b791, 801b79f');
  expect(find(store, 'c0f')).toBeUndefined();
});
