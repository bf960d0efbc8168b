import { expect, test } from 'vitest';
import { editLine, createLineEditorState } from './line-editor.ts';

const type = (text) => ({ type: 'text', text });
const LEFT = { type: 'step', direction: 'left' };
const RIGHT = { type: 'step', direction: 'right' };
const ERASE = { type: 'erase', reach: 'character' };

const edited = (text, commands) =>
  commands.reduce((line, command) => editLine(line, command, 6), createLineEditorState(text));

test.each([
  ['typing goes in at the cursor', 'ac', [LEFT, type('b')], 'abc', 2],
  ['erasing takes what is before the cursor', 'abc', [LEFT, ERASE], 'ac', 1],
  ['the cursor stops at the start', 'a', [LEFT, LEFT, ERASE], 'a', 0],
  ['the cursor stops at the end', 'a', [RIGHT, RIGHT], 'a', 1],
  ['a character is erased whole', 'a😀', [ERASE], 'a', 1],
  ['a letter is erased with its marks', 'aที่', [ERASE], 'a', 1],
  ['joined emoji are erased together', 'a👩‍🚀', [ERASE], 'a', 1],
  ['the cursor steps over a flag', '🇯🇵🇫🇷', [LEFT, LEFT, RIGHT, type('x')], '🇯🇵x🇫🇷', 5],
  ['the cursor leaves two halves that have joined', '🇯x🇵', [LEFT, ERASE], '🇯🇵', 4],
  ['Korean typed in parts becomes a syllable', '', [type('\u1112'), type('\u1161\u11ab')], '한', 1],
  ['the limit counts an astral character once', '𠮷𠮷𠮷', [type('𠮷𠮷𠮷')], '𠮷'.repeat(6), 12],
  ['an accent joins its letter', 'e', [type('\u0301')], 'é', 1],
  ['the line can be cleared', 'abc', [LEFT, { type: 'erase', reach: 'line' }], '', 0],
])('%s', (_, before, commands, text, cursor) => {
  expect(edited(before, commands)).toEqual({ text, cursor, overflowed: false });
});

test('what does not fit is left out whole, and the line says so until the next edit', () => {
  expect(edited('abc', [type('defg')])).toEqual({ text: 'abc', cursor: 3, overflowed: true });
  expect(edited('abc', [type('defg'), type('def')])).toEqual(createLineEditorState('abcdef'));
});
