// Bytes recorded from real terminals, against the physical key events that caused them.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { KITTY_REPLY, play } from './testing/simulated-keyboard.ts';

const FOLDER = new URL('../fixtures/traces/', import.meta.url);

// How long after the physical event a command may come, in ms. Each includes a tick of 34.
/** The recordings of kitty lag by up to 50 ms; a lone ESC waits as long. */
const PROMPT = [0, 85];
/** Two repeat intervals of silence. */
const LAPSE = [0, 135];
/** A tap cannot be told from a hold until the first repeat is due. */
const SLIDE = [660, 745];
const BLEND = [100, 170];
/** Another key silenced this one: a little over a second from the last byte. */
const CARRY = [1000, 1175];
/** tmux keeps an ESC to itself for half a second. */
const TMUX_ESCAPE = [500, 590];

/** Each step is a command, the `truth` line that it answers, and how late it may be. */
const walk = (direction, key, [end, lateMs] = [`up ${key}`, PROMPT]) => [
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

const MEANT = {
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
  'tmux-escape': { steps: [['pause', 'down escape', TMUX_ESCAPE]] },
  'tmux-hold-w': { steps: walk('up', 'w', ['up w', LAPSE]) },
  'tmux-queries': { steps: [] },
  'xterm-arrows-held': { steps: arrows([['aim 0', 'down right']], LAPSE) },
  'xterm-azerty-w': {
    steps: [...walk('up', 'w', ['down a']), ...walk('left', 'a', ['down a', SLIDE])],
  },
  'xterm-capslock-w': { steps: walk('up', 'w', ['up w', LAPSE]) },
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
      ['fire_release', 'down space#2', SLIDE],
    ),
  },
  'xterm-hold-space-and-d': {
    steps: [
      ['fire_press', 'down space'],
      ...walk('right', 'd', ['up d', LAPSE]),
      ['fire_release', 'down d', CARRY],
    ],
  },
  'xterm-hold-w-add-d': {
    steps: [
      ['move_start up', 'down w'],
      ...around(walk('right', 'd', ['up d', LAPSE]), ['move_stop up', 'down d', BLEND]),
    ],
  },
  'xterm-hold-w': { steps: walk('up', 'w', ['up w', LAPSE]) },
  'xterm-numlock-w-up-ctrl-c': {
    steps: around(
      walk('up', 'w', ['down up', CARRY]),
      ['aim 192', 'down up'],
      ['fire_press', 'down up'],
      ['aim null', 'down up', SLIDE],
      ['fire_release', 'down up', SLIDE],
    ),
    signals: ['interrupt'],
  },
  'xterm-press-after-focus-loss': {
    steps: [
      ...walk('up', 'w', ['focus out']),
      focusLost,
      ...walk('up', 'w#1', ['down w#2', SLIDE]),
    ],
  },
  'xterm-queries': { steps: [] },
  'xterm-space-enter': confirms,
  'xterm-tap-w': { steps: walk('up', 'w', ['down w', SLIDE]) },
};

function load(name) {
  const text = readFileSync(new URL(`${name}.jsonl`, FOLDER), 'utf8');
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

function expectMeant(name, opening) {
  expect(MEANT, 'every trace needs an expectation').toHaveProperty([name]);
  const { steps, signals = [], mode } = MEANT[name];
  const { reads, truthMs } = load(name);
  const played = play([...opening, ...reads], { mode });
  expect(played.said).toEqual(steps.map(([command]) => command));
  expect(played.signals).toEqual(signals);
  steps.forEach(([command, truth, [earliestMs, latestMs] = PROMPT], index) => {
    const lateMs = played.log[index].ms - truthMs(truth);
    expect(lateMs, `${command} after ${truth}`).toBeGreaterThanOrEqual(earliestMs);
    expect(lateMs, `${command} after ${truth}`).toBeLessThanOrEqual(latestMs);
  });
  return played.keyboard;
}

const names = readdirSync(FOLDER).map((file) => file.replace('.jsonl', ''));

test('the traces and their expectations are the same set', () => {
  expect(names.toSorted()).toEqual(Object.keys(MEANT).toSorted());
});

describe('a trace gives the commands that the player meant', () => {
  test.each(names)('%s', (name) => {
    expect(expectMeant(name, []).hasReleases()).toBe(name.startsWith('kitty'));
  });

  test.each(names.filter((name) => name.startsWith('kitty')))('%s, once queried', (name) => {
    expectMeant(name, [[0, KITTY_REPLY]]);
  });
});

test.each(['xterm-hold-w', 'tmux-hold-w'])('%s teaches the repeat timing of X11', (name) => {
  const { delayMs, intervalMs } = play(load(name).reads).keyboard.learnedRepeat();
  expect(Math.abs(delayMs - 660)).toBeLessThan(5);
  expect(Math.abs(intervalMs - 40)).toBeLessThan(5);
});
