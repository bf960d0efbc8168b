// Plays bytes recorded from real terminals, and checks the commands against the physical key
// events, which are the `truth` lines of each trace.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { KITTY_FLAGS_REPLY, playReads } from './testing/simulated-terminal.ts';

const TRACES_FOLDER = new URL('../fixtures/traces/', import.meta.url);

// Each range is the earliest and latest that a command may come after its physical event, in ms.
// The ranges include one tick of 34 ms.
/** The kitty recordings lag by up to 50 ms, and a lone ESC also waits 50 ms. */
const IMMEDIATE_MS = [0, 85];
/** A release is guessed after two repeat intervals with no repeat. */
const REPEATS_ENDED_MS = [0, 135];
/** A tap cannot be told from a hold until the first repeat is due. */
const TAP_SLIDE_MS = [660, 745];
const TURN_BLEND_MS = [100, 170];
/** A key whose repeats were ended by another key stays held for a little over a second. */
const INTERRUPTED_HOLD_MS = [1000, 1175];
/** tmux delays an ESC for half a second. */
const TMUX_ESCAPE_MS = [500, 590];

/** Each step is a command, the `truth` line that causes it, and how late it may be. */
const walk = (direction, key, [end, lateMs] = [`up ${key}`, IMMEDIATE_MS]) => [
  [`move_start ${direction}`, `down ${key}`],
  [`move_stop ${direction}`, end, lateMs],
];
const around = ([start, stop], ...inside) => [start, ...inside, stop];
const shot = (nth) => [
  ['fire_press', `down space#${nth}`],
  ['fire_release', `up space#${nth}`],
];
const focusLost = ['focus_lost', 'focus out'];
const arrows = (diagonal, lateMs) => [
  ['aim 192', 'down up'],
  ['fire_press', 'down up'],
  ...diagonal,
  ['aim null', 'up right', lateMs],
  ['fire_release', 'up right', lateMs],
];
const confirms = {
  mode: 'menu',
  steps: [
    ['confirm', 'down space'],
    ['confirm', 'down enter'],
  ],
};

const EXPECTED = {
  'kitty-arrows-held': {
    steps: arrows([
      ['aim 224', 'down right'],
      ['aim 0', 'up up'],
    ]),
  },
  'kitty-azerty-w': { steps: [...walk('up', 'w'), ...walk('left', 'a')] },
  'kitty-capslock-w': { steps: walk('up', 'w') },
  'kitty-ctrl-c': { steps: [], signals: ['interrupt'] },
  'kitty-ctrl-z': { steps: [], signals: ['suspend'] },
  'kitty-escape': { steps: [['pause', 'down escape']] },
  'kitty-focus-out-w-held': { steps: [...walk('up', 'w', ['focus out']), focusLost] },
  'kitty-hold-a-tap-k': { steps: around(walk('left', 'a'), ['dash', 'down k']) },
  'kitty-hold-d-tap-space': {
    steps: around(walk('right', 'd'), ...shot(0), ...shot(1), ...shot(2)),
  },
  'kitty-hold-space-and-d': { steps: around(shot(0), ...walk('right', 'd')) },
  'kitty-hold-w-add-d': { steps: around(walk('up', 'w'), ...walk('right', 'd')) },
  'kitty-hold-w': { steps: walk('up', 'w') },
  'kitty-numlock-w-up-ctrl-c': {
    steps: [
      ...walk('up', 'w'),
      ['aim 192', 'down up'],
      ['fire_press', 'down up'],
      ['aim null', 'up up'],
      ['fire_release', 'up up'],
    ],
    signals: ['interrupt'],
  },
  'kitty-press-after-focus-loss': {
    steps: [
      ...walk('up', 'w', ['focus out']),
      focusLost,
      ...walk('up', 'w#1'),
      ...walk('up', 'w#2'),
    ],
  },
  'kitty-queries': { steps: [] },
  'kitty-reverse-a-d': { steps: [...walk('left', 'a', ['down d']), ...walk('right', 'd')] },
  'kitty-space-enter': confirms,
  'kitty-tap-w': { steps: walk('up', 'w') },
  'tmux-escape': { steps: [['pause', 'down escape', TMUX_ESCAPE_MS]] },
  'tmux-hold-w': { steps: walk('up', 'w', ['up w', REPEATS_ENDED_MS]) },
  'tmux-queries': { steps: [] },
  'xterm-arrows-held': { steps: arrows([['aim 0', 'down right']], REPEATS_ENDED_MS) },
  'xterm-azerty-w': {
    steps: [...walk('up', 'w', ['down a']), ...walk('left', 'a', ['down a', TAP_SLIDE_MS])],
  },
  'xterm-capslock-w': { steps: walk('up', 'w', ['up w', REPEATS_ENDED_MS]) },
  'xterm-ctrl-c': { steps: [], signals: ['interrupt'] },
  'xterm-ctrl-z': { steps: [], signals: ['suspend'] },
  'xterm-escape': { steps: [['pause', 'down escape']] },
  'xterm-focus-out-w-held': { steps: [...walk('up', 'w', ['focus out']), focusLost] },
  'xterm-hold-d-tap-space': {
    steps: around(
      walk('right', 'd', ['up d', [0, 170]]),
      ['fire_press', 'down space'],
      ['fire_release', 'down space#1'],
      ['fire_press', 'down space#1'],
      ['fire_release', 'down space#2'],
      ['fire_press', 'down space#2'],
      ['fire_release', 'down space#2', TAP_SLIDE_MS],
    ),
  },
  'xterm-hold-space-and-d': {
    steps: [
      ['fire_press', 'down space'],
      ...walk('right', 'd', ['up d', REPEATS_ENDED_MS]),
      ['fire_release', 'down d', INTERRUPTED_HOLD_MS],
    ],
  },
  'xterm-hold-w-add-d': {
    steps: [
      ['move_start up', 'down w'],
      ...around(walk('right', 'd', ['up d', REPEATS_ENDED_MS]), [
        'move_stop up',
        'down d',
        TURN_BLEND_MS,
      ]),
    ],
  },
  'xterm-hold-w': { steps: walk('up', 'w', ['up w', REPEATS_ENDED_MS]) },
  'xterm-numlock-w-up-ctrl-c': {
    steps: around(
      walk('up', 'w', ['down up', INTERRUPTED_HOLD_MS]),
      ['aim 192', 'down up'],
      ['fire_press', 'down up'],
      ['aim null', 'down up', TAP_SLIDE_MS],
      ['fire_release', 'down up', TAP_SLIDE_MS],
    ),
    signals: ['interrupt'],
  },
  'xterm-press-after-focus-loss': {
    steps: [
      ...walk('up', 'w', ['focus out']),
      focusLost,
      ...walk('up', 'w#1', ['down w#2', TAP_SLIDE_MS]),
    ],
  },
  'xterm-queries': { steps: [] },
  'xterm-space-enter': confirms,
  'xterm-tap-w': { steps: walk('up', 'w', ['down w', TAP_SLIDE_MS]) },
};

function loadTrace(name) {
  const text = readFileSync(new URL(`${name}.jsonl`, TRACES_FOLDER), 'utf8');
  const lines = text.trim().split('\n').map(JSON.parse);
  const reads = lines
    .filter((line) => 'bytes' in line)
    .map(({ ms, bytes }) => [ms, Buffer.from(bytes, 'latin1').toString()]);
  /** `down w#1` is the second `down w`. */
  function truthMs(label) {
    const [truth, nth = 0] = label.split('#');
    return lines.filter((line) => line.truth === truth)[nth].ms;
  }
  return { reads, truthMs };
}

function checkTrace(name, initialReads) {
  expect(EXPECTED, 'every trace needs an expectation').toHaveProperty([name]);
  const { steps, signals = [], mode } = EXPECTED[name];
  const { reads, truthMs } = loadTrace(name);
  const played = playReads([...initialReads, ...reads], { mode });
  expect(played.commands).toEqual(steps.map(([command]) => command));
  expect(played.signals).toEqual(signals);
  steps.forEach(([command, truth, [earliestMs, latestMs] = IMMEDIATE_MS], index) => {
    const lateMs = played.log[index].ms - truthMs(truth);
    expect(lateMs, `${command} after ${truth}`).toBeGreaterThanOrEqual(earliestMs);
    expect(lateMs, `${command} after ${truth}`).toBeLessThanOrEqual(latestMs);
  });
  return played.input;
}

const names = readdirSync(TRACES_FOLDER).map((file) => file.replace('.jsonl', ''));

test('the traces and their expectations are the same set', () => {
  expect(names.toSorted()).toEqual(Object.keys(EXPECTED).toSorted());
});

describe('a trace gives the expected commands', () => {
  test.each(names)('%s', (name) => {
    expect(checkTrace(name, []).reportsKeyReleases()).toBe(name.startsWith('kitty'));
  });

  test.each(names.filter((name) => name.startsWith('kitty')))(
    '%s, after the kitty query reply',
    (name) => {
      checkTrace(name, [[0, KITTY_FLAGS_REPLY]]);
    },
  );
});

test.each(['xterm-hold-w', 'tmux-hold-w'])(
  'the repeat timing of X11_TIMING is learned from %s',
  (name) => {
    const { delayMs, intervalMs } = playReads(loadTrace(name).reads).input.learnedRepeatTiming();
    expect(Math.abs(delayMs - 660)).toBeLessThan(5);
    expect(Math.abs(intervalMs - 40)).toBeLessThan(5);
  },
);
