import { expect, test } from 'vitest';
import { createKeyTesterScene } from './key-tester.ts';

const KEYBOARD = {
  reportsKeyReleases: () => false,
  learnedRepeatTiming: () => ({ delayMs: 660, intervalMs: 40.2 }),
};
const doing = (...actions) => ({ actions, ui: [], actionKeysIdleMs: 0 });

test('the key tester shows the bytes, and the actions that they give', () => {
  const tester = createKeyTesterScene();
  tester.watch({ input: KEYBOARD, onRawInput: (listener) => listener('\x1b[A') });
  tester.update(
    doing({ type: 'move_start', direction: 'up' }, { type: 'move_start', direction: 'left' }),
  );
  tester.update(
    doing({ type: 'move_stop', direction: 'up' }, { type: 'fire_release' }, { type: 'dash' }),
  );
  const { facts } = tester.project().screen.blocks.find(({ type }) => type === 'facts');
  expect(Object.fromEntries(facts.map(({ label, value }) => [label, value]))).toEqual({
    'Key releases': 'no',
    'Key repeat': 'after 660 ms, then every 40 ms',
    Moving: 'left',
    'Last actions': 'dash',
    'Last bytes': '\\e[A',
  });
});

test('only the pause key ends the test', () => {
  const tester = createKeyTesterScene();
  expect(tester.update(doing({ type: 'special' }))).toEqual([]);
  expect(tester.update(doing({ type: 'pause' }))).toEqual([{ type: 'quit' }]);
});
