import { normalizePack } from '@void-gladiator/proof-core';
import { expect, test, vi } from 'vitest';
import { searchLevel } from './search.ts';

test('the event loop turns during a search, so that Ctrl-C is heard', async () => {
  const legend = {
    h: { thing: 'hero' },
    H: { word: 'hero' },
    I: { word: 'is' },
    Y: { word: 'you' },
  };
  const levels = [{ id: 'open', rows: ['HIY#....', '####.H..', '..H.h.H.', '........'] }];
  const { pack } = normalizePack({ version: 1, id: 'open', title: 'Open', legend, levels });
  const signal = vi.fn();
  setImmediate(signal);
  expect(await searchLevel(pack.levels[0], { limit: 2000 })).toMatchObject({ result: 'LIMIT' });
  expect(signal).toHaveBeenCalled();
});
