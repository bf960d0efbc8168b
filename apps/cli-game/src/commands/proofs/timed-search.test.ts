import { normalizePack } from '@void-gladiator/proof-core';
import { afterEach, expect, test, vi } from 'vitest';
import { searchLevel } from './timed-search.ts';

const legend = {
  h: { thing: 'hero' },
  H: { word: 'hero' },
  I: { word: 'is' },
  Y: { word: 'you' },
};
const levels = [{ id: 'open', rows: ['HIY#....', '####.H..', '..H.h.H.', '........'] }];
const [level] = normalizePack({ version: 1, id: 'open', legend, levels }).pack.levels;

/** Makes the clock advance by this much each time that it is read. */
function slowClock(stepMs) {
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += stepMs));
}

afterEach(() => vi.restoreAllMocks());

test('a search whose time is up tries no further state, however slow its states are', () => {
  slowClock(1000);
  // The start, and the four steps from it.
  expect(searchLevel(level, {}, 1)).toEqual({ result: 'LIMIT', solution: null, states: 5 });
});
