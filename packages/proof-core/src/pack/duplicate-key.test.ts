import { expect, test } from 'vitest';
import { parsePackText } from './normalize.ts';
import { findDuplicateKey } from './duplicate-key.ts';

test.each([
  ['{"legend": {"h": {"thing": "hero"},\r\n  "h" : {"word": "hero"}}}', 'line 2, column 3: "h"'],
  ['{"legend": {"\\"": [], "}": [], "\\u0022": []}}', 'line 1, column 32: """'],
  ['{"levels": [{"id": "a"}], "levels": []}', 'line 1, column 27: "levels"'],
])('a duplicate key is reported with its position: %#', (text, location) => {
  expect(parsePackText(text).problem).toMatchObject({
    code: 'duplicate',
    message: `At ${location} is given twice.`,
  });
});

test('a key may be used again in another object, or as text', () => {
  const level = { id: 'id', hint: '{"id": 1, "id": 2}' };
  expect(findDuplicateKey(JSON.stringify({ levels: [level, level], id: 'id' }))).toBeNull();
});
