import { DEFAULT_RUN } from '@void-gladiator/content';
import { closeScene, keyAction } from '@void-gladiator/ui';
import { expect, test } from 'vitest';
import { createMatch } from '../match.ts';
import { createGameOverScene } from './game-over-scene.ts';

test('up opens the replay, unless it is still held from the fight', () => {
  const match = createMatch({ ...DEFAULT_RUN, seed: 'sand' });
  const run = {
    runId: 'run',
    options: match.options,
    summary: match.summary(),
    view: match.view(),
  };
  const over = createGameOverScene({ ...run, records: {}, notices: [] });
  const send = (...ui) => over.update({ actions: [], ui, actionKeysIdleMs: 10_000 });
  const up = { type: 'step', direction: 'up' };

  for (let i = 0; i < 60; i++) expect(i % 3 === 0 ? send(up) : send()).toEqual([]);
  for (let i = 0; i < 10; i++) send();
  expect(send(up)).toEqual([{ type: 'watch', runId: 'run' }]);
});

test('a letter runs its action only once the buttons of the fight have been left alone', () => {
  const match = createMatch({ ...DEFAULT_RUN, seed: 'sand' });
  const run = {
    runId: 'run',
    options: match.options,
    summary: match.summary(),
    view: match.view(),
  };
  const over = createGameOverScene({ ...run, records: {}, notices: [] }, [
    keyAction('key:x', closeScene),
  ]);
  const press = (actionKeysIdleMs) =>
    over.update({ actions: [], ui: [{ type: 'key', key: 'x' }], actionKeysIdleMs });

  for (let i = 0; i < 60; i++) expect(press(0)).toEqual([]);
  expect(press(1000)).toEqual([{ type: 'close' }]);
});
