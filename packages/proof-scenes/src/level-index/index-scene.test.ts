import { normalizePack } from '@void-gladiator/proof-core';
import { driveScene } from '@void-gladiator/ui/testing';
import { expect, test, vi } from 'vitest';
import { createMemoryLibrary } from '../testing/memory-library.ts';
import { createIndexScene } from './index-scene.ts';

test('the Index lays out only the proof that is opened', () => {
  const levels = ['a', 'b', 'c'].map((id) => ({ id, rows: ['h#'] }));
  const { pack } = normalizePack({
    version: 1,
    id: 'three',
    legend: { h: { thing: 'hero' } },
    levels,
  });
  const getters = pack.levels.map((level) =>
    ['pieces', 'blocks'].map((field) => vi.spyOn(level, field, 'get')),
  );
  const areLaidOut = () => getters.map((spies) => spies.some(({ mock }) => mock.calls.length > 0));
  const library = createMemoryLibrary();
  library.install(pack);

  const index = driveScene(createIndexScene(library, null));
  index.send({ type: 'step', direction: 'down' });
  index.frame();
  expect(areLaidOut()).toEqual([false, false, false]);
  index.send({ type: 'confirm' });
  expect(areLaidOut()).toEqual([false, true, false]);
});
