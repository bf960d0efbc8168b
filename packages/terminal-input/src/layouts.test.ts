// The bytes that keys send on layouts other than the US one.
import { DEFAULT_BINDINGS } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { KITTY_FLAGS_REPLY, simulateTerminal } from './testing/simulated-terminal.ts';

const code = (character) => character.codePointAt(0);

/** The press of the key that types `letter`, at the US place `place`. */
const kitty = (letter, place, modifiers = '') =>
  `\x1b[${code(letter)}::${code(place)};${modifiers}u`;
const shifted = (letter, text, place) =>
  `\x1b[${code(letter)}:${code(text)}:${code(place)};2;${code(text)}u`;

function commandsFor(mode, text, stored = {}) {
  const { tick } = simulateTerminal({ bindings: { ...DEFAULT_BINDINGS, ...stored } });
  tick(mode, KITTY_FLAGS_REPLY);
  return tick(mode, text).commands;
}

test.each([
  ['Colemak K', 'fight', '\x1b[107::110;;107u', ['dash']],
  ['Colemak P', 'fight', '\x1b[112::114;;112u', ['pause']],
  ['Colemak P', 'board', '\x1b[112::114;;112u', ['back']],
  ['Colemak K with Caps Lock', 'fight', kitty('k', 'n', 65), ['dash']],
  ['Colemak K with Shift', 'fight', shifted('k', 'K', 'n'), ['dash']],
  ['Colemak S', 'fight', kitty('s', 'd'), ['move_start right']],
  ['Colemak D', 'fight', kitty('d', 'g'), []],
  ['Colemak N, at the place of J,', 'fight', kitty('n', 'j'), ['special']],
  ['Colemak N, at the place of J,', 'menu', kitty('n', 'j'), []],
  ['Colemak E, at the place of K,', 'fight', kitty('e', 'k'), ['special']],
  ['Dvorak T, at the place of K,', 'fight', kitty('t', 'k'), ['dash']],
  ['Dvorak T, at the place of K,', 'board', kitty('t', 'k'), ['key t']],
  ['Dvorak L, at the place of P,', 'fight', kitty('l', 'p'), []],
  ['Dvorak apostrophe, at the place of Q,', 'menu', kitty("'", 'q'), []],
  ['AZERTY A', 'menu', kitty('a', 'q'), []],
  ['AZERTY Q', 'menu', kitty('q', 'a'), ['step left']],
  ['AZERTY Z', 'board', kitty('z', 'w'), ['step up']],
  ['AZERTY 1 without Shift', 'board', kitty('&', '1'), ['key 1']],
  ['AZERTY 1 with Shift', 'board', shifted('&', '1', '1'), ['key 1']],
  ['AZERTY [ with AltGr', 'board', kitty('[', '5'), ['key [']],
  ['AZERTY ?', 'board', shifted(',', '?', 'm'), ['key ?']],
  ['US ?', 'board', '\x1b[47:63;2;63u', ['key ?']],
  ['QWERTZ Z', 'board', kitty('z', 'y'), ['cancel']],
  ['QWERTZ Y', 'board', kitty('y', 'z'), ['key y']],
  ['Turkish F K, at the place of J,', 'fight', kitty('k', 'j'), ['dash']],
  ['Russian л', 'fight', kitty('л', 'k'), ['dash']],
  ['Russian х', 'board', kitty('х', '['), ['key [']],
  ['Russian Ctrl-U', 'text', kitty('г', 'u', 5), ['erase line']],
  ['Greek ;', 'menu', kitty(';', 'q'), ['quit']],
  ['Hebrew /', 'menu', kitty('/', 'q'), ['quit']],
  ['AZERTY Z with Shift in VS Code', 'text', '\x1b[119:90;2;90u', ['text Z']],
  ['Colemak K with Shift in VS Code', 'fight', '\x1b[110:75;2;75u', ['dash']],
])('%s in %s mode sends %j, which gives %j', (_, mode, text, commands) => {
  expect(commandsFor(mode, text)).toEqual(commands);
});

test('Ctrl with a Latin letter at the place of Z or C is no signal', () => {
  const { input, signals } = simulateTerminal();
  input.receive(kitty('à', 'z', 5) + kitty('ç', 'c', 5));
  expect(signals).toEqual([]);
});

test.each([
  ['ц', 'move_start up'],
  ['Ф', 'move_start left'],
  ['і', 'move_start down'],
  ['κ', 'dash'],
  ['ח', 'special'],
])('without the protocol, %s goes by its usual place', (text, command) => {
  const { tick } = simulateTerminal();
  tick('fight');
  expect(tick('fight', text).commands).toEqual([command]);
});

describe('a stored binding', () => {
  test.each([
    ['by its letter', { dash: ['l'] }, kitty('l', 'u'), 'dash'],
    ['at the place where it was captured', { pause: ['l'] }, kitty('i', 'l'), 'pause'],
    ['at a place that types P on Colemak', { dash: ['r'] }, kitty('p', 'r'), 'dash'],
    ['at a place that types J on Dvorak', { dash: ['c'] }, kitty('j', 'c'), 'dash'],
    ['at a place that types a spare key', { special: ['y'] }, kitty('f', 'y'), 'special'],
    ['for a move, by its place', { up: ['i'] }, kitty('u', 'i'), 'move_start up'],
    ['for a move, by a letter from xterm', { up: [','] }, kitty(',', 'w'), 'move_start up'],
    ['for Z, as a main move key from xterm', { up: ['z'] }, kitty('z', 'w'), 'move_start up'],
    ['for W A R S from xterm', { down: ['r'], right: ['s'] }, kitty('r', 's'), 'move_start down'],
    ['by a Cyrillic letter from xterm', { special: ['л'] }, kitty('л', 'k'), 'special'],
    ['for a move, by a Cyrillic letter', { up: ['ш'] }, kitty('ш', 'i'), 'move_start up'],
    ['by a Cyrillic letter, in xterm', { dash: ['в'] }, 'в', 'dash'],
    ['by a shifted symbol from xterm', { dash: ['!'] }, shifted('1', '!', '1'), 'dash'],
    ['by a digit on AZERTY', { dash: ['1'] }, kitty('&', '1'), 'dash'],
  ])('works %s', (_, stored, text, command) => {
    expect(commandsFor('fight', text, stored)).toEqual([command]);
  });
});

test('a key that is stored as a letter takes nothing from the place of that name', () => {
  expect(commandsFor('fight', kitty('j', 'y'), { dash: ['letter:y'] })).toEqual(['special']);
});
