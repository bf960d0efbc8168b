import { LOOKS } from '@void-gladiator/content';
import { seekRegion } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { createReplayViewerScene } from './replay-viewer-scene.ts';

const aSource = (changes = {}) => ({
  length: () => 1000,
  isComplete: () => true,
  waveStarts: () => [0, 300, 700],
  hits: () => [450],
  viewAt: (tick) => ({ tick, phase: 'fight', hud: {}, players: [], events: [{ tick }] }),
  looksAt: () => LOOKS,
  ...changes,
});

const step = (direction) => ({ type: 'step', direction });
const KEYS = {
  w: step('up'),
  a: step('left'),
  s: step('down'),
  d: step('right'),
  j: { type: 'confirm' },
  k: { type: 'cancel' },
};

function viewer(source = aSource()) {
  const scene = createReplayViewerScene(source);
  const send = (...ui) => scene.update({ actions: [], ui, actionKeysIdleMs: 0 });
  const view = () => scene.project().arena.view;
  return {
    send,
    view,
    playback: () => scene.project().playback,
    /** A tick for each key, where a dot is no key. Returns the index of the frame then shown. */
    press(keys) {
      for (const key of keys) send(...(key === '.' ? [] : [KEYS[key]]));
      return view().tick;
    },
  };
}

test.each([
  ['', 8],
  ['w', 16],
  ['wwwww', 64],
  ['s', 4],
  ['sssss', 2],
])('after the keys "%s", eight ticks play %i frames', (keys, frames) => {
  const { press } = viewer();
  const from = press(keys);
  expect(press('........') - from).toBe(frames);
});

test('left and right seek five seconds, within the replay', () => {
  const { press } = viewer();
  expect(['dd', 'a', 'aa', 'ddddddd'].map(press)).toEqual([300, 150, 0, 999]);
});

test('paused, left and right step a frame, and up and down a wave', () => {
  const { press } = viewer();
  expect(['j...', 'dd', 'a', 'w', 'w', 'w', 's', 's'].map(press)).toEqual([
    0, 2, 1, 300, 700, 999, 700, 300,
  ]);
});

test('a click on the timeline seeks, and counts as a seek', () => {
  const { send, view, playback } = viewer();
  const { seekCount } = playback();
  send({ type: 'click', region: seekRegion(5) });
  expect(view().tick).toBe(5);
  expect(playback().seekCount).not.toBe(seekCount);
});

test('at speed, the events of skipped frames are shown', () => {
  const { press, view } = viewer();
  press('ww');
  expect(view().events.map(({ tick }) => tick)).toEqual([3, 4, 5, 6]);
});

test.each([
  [true, 'The end'],
  [false, 'Cut off'],
])(
  'the last frame says whether the replay is complete, and confirm starts again',
  (isComplete, status) => {
    const { press, playback } = viewer(aSource({ length: () => 3, isComplete: () => isComplete }));
    press('.....');
    expect(playback().timeline.status).toBe(status);
    expect(press('j.')).toBe(1);
  },
);

test('cancel leaves', () => {
  expect(viewer().send(KEYS.k)).toEqual([{ type: 'close' }]);
});
