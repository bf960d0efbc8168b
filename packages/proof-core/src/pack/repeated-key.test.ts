import { expect, test } from 'vitest';
import { parsePackText } from './normalize.ts';
import { firstRepeatedKey } from './repeated-key.ts';

test.each([
  ['{"legend": {"h": {"thing": "hero"},\r\n  "h" : {"word": "hero"}}}', 'line 2, column 3: "h"'],
  ['{"legend": {"\\"": [], "}": [], "\\u0022": []}}', 'line 1, column 32: """'],
  ['{"levels": [{"id": "a"}], "levels": []}', 'line 1, column 27: "levels"'],
])('a pack that gives a key twice has the second named: %#', (text, place) => {
  expect(parsePackText(text).problem).toMatchObject({
    code: 'duplicate',
    message: `At ${place} is given twice.`,
  });
});

test('a key may be used again in another object, or as text', () => {
  const level = { id: 'id', hint: '{"id": 1, "id": 2}' };
  expect(firstRepeatedKey(JSON.stringify({ levels: [level, level], id: 'id' }))).toBeNull();
});
