import { expect, test } from 'vitest';
import { ARROW, holdKey, KITTY_FLAGS_REPLY, playReads } from './testing/simulated-terminal.ts';
import { press, release, repeat, simulateTerminal } from './testing/simulated-terminal.ts';

const commandsFor = (bytes, mode = 'text') => simulateTerminal().tick(mode, bytes).commands;
const textTypedBy = (bytes) =>
  commandsFor(bytes)
    .map((command) => command.replace(/^text /, ''))
    .join('');

test.each([
  ['bound keys', 'qwjkp x', 'qwjkp x'],
  ['capitals and other scripts', 'Zoë Ж', 'Zoë Ж'],
  ['doubled letters', 'aaa', 'aaa'],
  ['a press and its repeat, but not its release', press('q') + repeat('q') + release('q'), 'qq'],
  ['the text that a key reports', '\x1b[101;;233u', 'é'],
  ['a shifted key', '\x1b[59:58;2u\x1b[97:65;2u', ':A'],
  ['Caps Lock, alone and with Shift', '\x1b[97;65u\x1b[97:65;66u', 'Aa'],
  ['the letter of the layout, not of the US position', '\x1b[1094::119u', 'ц'],
  ['the keypad', '\x1b[57400;129;49u\x1b[57400;129:3u', '1'],
  ['a composed letter', '\x1b[0;;229u', 'å'],
  ['a paste with line breaks', '\x1b[200~Ab\r\ncd\n\x1b[201~', 'Abcd'],
  ['a long paste', `\x1b[200~${'x'.repeat(5000)}\x1b[201~`, 'x'.repeat(5000)],
  [
    'no shortcut, modifier or control character',
    '\x01\x1bq\x1b[57441;2u\x1b[0;;27:155:99999999u',
    '',
  ],
])('a field types %s', (_, bytes, typed) => {
  expect(textTypedBy(bytes)).toBe(typed);
});

test.each([
  ['\x7f', 'erase character'],
  [`${KITTY_FLAGS_REPLY}\x1b[127u\x1b[127;1:3u`, 'erase character'],
  ['\x15', 'erase line'],
  ['\x1b[117;5u', 'erase line'],
  ['\t', 'step down'],
  [ARROW.left, 'step left'],
  ['\r', 'confirm'],
  ['\x1b[27u', 'back'],
])('in a field %j means %s', (bytes, meaning) => {
  expect(commandsFor(bytes)).toEqual([meaning]);
});

test('a field that has only just opened accepts a long paste that arrives as keys', () => {
  const { tick } = simulateTerminal();
  tick('menu', '');
  expect(tick('text', 'ab'.repeat(5000)).commands).toHaveLength(10_000);
});

test('a held Enter confirms once, and a held Backspace keeps erasing', () => {
  expect(playReads(holdKey('\r', 0, 2000), { mode: 'text' }).commands).toEqual(['confirm']);
  const reads = holdKey('\x7f', 0, 2000);
  expect(playReads(reads, { mode: 'text' }).commands).toHaveLength(reads.length);
});

test('a key that reports its text still works in a menu', () => {
  expect(commandsFor('\x1b[106;;106u', 'menu')).toEqual(['confirm']);
});
