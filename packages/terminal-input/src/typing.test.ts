import { expect, test } from 'vitest';
import { ARROW, hold, KITTY_REPLY, play } from './testing/simulated-keyboard.ts';
import { press, release, repeat, simulatedKeyboard } from './testing/simulated-keyboard.ts';

const saidBy = (bytes, mode = 'text') => simulatedKeyboard().tick(mode, bytes).said;
const typedBy = (bytes) =>
  saidBy(bytes)
    .map((said) => said.replace(/^text /, ''))
    .join('');

test.each([
  ['bound keys', 'qwjkp x', 'qwjkp x'],
  ['capitals and other scripts', 'Zoë Ж', 'Zoë Ж'],
  ['doubled letters', 'aaa', 'aaa'],
  ['a press and its repeat, but not its release', press('q') + repeat('q') + release('q'), 'qq'],
  ['the text that a key reports', '\x1b[101;;233u', 'é'],
  ['a shifted key', '\x1b[59:58;2u\x1b[97:65;2u', ':A'],
  ['Caps Lock, alone and with Shift', '\x1b[97;65u\x1b[97:65;66u', 'Aa'],
  ['the letter of the layout, not of its place', '\x1b[1094::119u', 'ц'],
  ['the keypad', '\x1b[57400;129;49u\x1b[57400;129:3u', '1'],
  ['a composed letter', '\x1b[0;;229u', 'å'],
  ['a paste with line breaks', '\x1b[200~Ab\r\ncd\n\x1b[201~', 'Abcd'],
  ['a long paste', `\x1b[200~${'x'.repeat(5000)}\x1b[201~`, 'x'.repeat(5000)],
  ['no chord, modifier or control', '\x01\x1bq\x1b[57441;2u\x1b[0;;27:155:99999999u', ''],
])('a field types %s', (_, bytes, typed) => {
  expect(typedBy(bytes)).toBe(typed);
});

test.each([
  ['\x7f', 'erase character'],
  [`${KITTY_REPLY}\x1b[127u\x1b[127;1:3u`, 'erase character'],
  ['\x15', 'erase line'],
  ['\x1b[117;5u', 'erase line'],
  ['\t', 'step down'],
  [ARROW.left, 'step left'],
  ['\r', 'confirm'],
  ['\x1b[27u', 'back'],
])('in a field %j means %s', (bytes, meaning) => {
  expect(saidBy(bytes)).toEqual([meaning]);
});

test('a field that has only just opened takes a long paste that comes as keys', () => {
  const { tick } = simulatedKeyboard();
  tick('menu', '');
  expect(tick('text', 'ab'.repeat(5000)).said).toHaveLength(10_000);
});

test('a held Enter confirms once, and a held Backspace goes on erasing', () => {
  expect(play(hold('\r', 0, 2000), { mode: 'text' }).said).toEqual(['confirm']);
  const reads = hold('\x7f', 0, 2000);
  expect(play(reads, { mode: 'text' }).said).toHaveLength(reads.length);
});

test('a key that reports its text means in a menu what it always did', () => {
  expect(saidBy('\x1b[106;;106u', 'menu')).toEqual(['confirm']);
});
