import { DEFAULT_RUN } from '@void-gladiator/content';
import { closeScene, keyAction } from '@void-gladiator/ui';
import { expect, test } from 'vitest';
import { createMatch } from '../match.ts';
import { createGameOverScene } from './game-over-scene.ts';

test.each([
  ['up', { type: 'watch', runId: 'run' }],
  ['down', { type: 'close' }],
])('%s runs its action, unless it is still held from the fight', (direction, request) => {
  const match = createMatch({ ...DEFAULT_RUN, seed: 'sand' });
  const run = {
    runId: 'run',
    options: match.options,
    summary: match.summary(),
    view: match.view(),
  };
  const over = createGameOverScene({ ...run, records: {}, notices: [] }, [
    keyAction('down', closeScene),
  ]);
  const send = (...ui) => over.update({ actions: [], ui, actionKeysIdleMs: 10_000 });
  const step = { type: 'step', direction };

  for (let i = 0; i < 60; i++) expect(i % 3 === 0 ? send(step) : send()).toEqual([]);
  for (let i = 0; i < 10; i++) send();
  expect(send(step)).toEqual([request]);
});
