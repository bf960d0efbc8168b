import { getNodeValue } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { parseJsonc } from './parse-jsonc.ts';

test('comments and trailing commas are read', () => {
  const { root } = parseJsonc('// top\n{ "a": [1, /* one */], "b": "// text", }');
  expect(getNodeValue(root)).toEqual({ a: [1], b: '// text' });
});

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', 'line 3, column 3: expected a comma, but found "b"'],
  ['{\r\n  "a" 1\r\n}', 'line 2, column 7: expected a colon, but found 1'],
  ['{\r"a": 1', 'line 2, column 7: expected a closing }, but found the end of the file'],
  ['{ "a": "b\n}', 'line 1, column 8: expected text that ends with a double quote'],
  ['{ “a”: 1 }', 'straight double quotes'],
  ['{ # note\n}', '// before a comment, but found #'],
  ['{\u00a0}', 'expected a plain space, but found \\u00a0'],
  ['{ "a": True }', 'expected a number, true, false or text in double quotes, but found True'],
  ['```json\n{}\n```', 'expected JSON with no Markdown fence'],
  ['{\0}\0', 'expected text saved as UTF-8'],
  ['{ \x1bc }', 'found \\u001bc'],
  ['['.repeat(10_000), 'line 1, column 65: nested more than 64 deep'],
  ['{"a":'.repeat(10_000), 'nested more than 64 deep'],
])('a mistake (%#) is given with its line', (text, mistake) => {
  expect(parseJsonc(text)).toEqual({ ok: false, mistake: expect.stringContaining(mistake) });
});
