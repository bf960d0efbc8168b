import { expect, test } from 'vitest';
import { createRecordsScene } from './records-scene.ts';

const RESULT = { mode: 'campaign', difficulty: 'normal', gladiator: 'thraex', score: 9, wave: 2 };
const aRun = (id) => ({
  ...RESULT,
  id,
  endedAt: '',
  seed: '',
  ticks: 0,
  build: [],
  killedBy: null,
});

test('confirm opens the selected run’s replay, and a run without one says so', () => {
  const best = { ...RESULT, scoreResult: aRun('best'), waveResult: aRun('new') };
  const records = { bests: [best], results: ['new', 'old'].map(aRun) };
  const scene = createRecordsScene(records, new Set(['best', 'new']));
  const confirmAfter = (...directions) =>
    scene.update({
      ui: [...directions.map((direction) => ({ type: 'step', direction })), { type: 'confirm' }],
    });
  const text = () => JSON.stringify(scene.project().screen);

  expect(confirmAfter()).toMatchObject([{ type: 'watch', runId: 'best' }]);
  expect(confirmAfter('right')).toMatchObject([{ type: 'watch', runId: 'new' }]);
  expect(text()).not.toContain('no longer kept');
  expect(confirmAfter('down')).toEqual([]);
  expect(text()).toContain('no longer kept');
});
