import { describe, expect, test } from 'vitest';
import { parsePackText } from './parse-pack-text.ts';

const TEXT = `{
  "version": 1,
  "id": "lines",
  "legend": { "h": { "thing": "hero" },
              "=": { "word": "is" } },
  "levels": [
    { "id": "id", "rows": ["h"] },
    { "id": "two", "hint": "{\\"id\\": 1, \\"id\\": 2}",
      "rows": ["h.",
               "h="] }
  ]
}`;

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
  expect(parsePackText(TEXT).pack.source).toEqual(JSON.parse(TEXT));
});

test('comments and trailing commas change nothing, and are not shared', () => {
  const text = `// Mine\n${TEXT.replace('["h"]', '["h", /* more soon */],')}`;
  expect(JSON.stringify(parsePackText(text).pack.source)).toBe(JSON.stringify(JSON.parse(TEXT)));
});

test.each([
  ['"h="', '"hq"', 'Line 10: In level "two", at levels[1].rows[1]: "q"'],
  ['"is"', '"was"', 'Line 5: In level "two", at legend["="].word: "was"'],
  ['"id": "two", ', '', 'Line 8: At levels[1].id: this is missing'],
  ['"id": "lines"', '"id": "lines",\n"idea": 1', 'Line 4: At idea: "idea"'],
  ['"version": 1', '"version": 1, "__proto__": {}', 'Line 2: At ["__proto__"]'],
  ['"lines"', '“lines”', 'not JSON at line 3, column 9: expected straight double quotes'],
  ['"lines"', 'lines', 'not JSON at line 3, column 9'],
])('a mistake is reported with its line: %s as %s', (right, wrong, message) => {
  expect(parsePackText(TEXT.replace(right, wrong)).problem.message).toContain(message);
});

test.each(['[', '{"levels":'])('JSON that nests %s 50,000 deep gets a message', (opening) => {
  expect(parsePackText(opening.repeat(50_000)).problem.message).toMatch(
    /nested more than \d+ deep/,
  );
});

test.each([
  ['```json\r\n', '\r\n```\r\n'],
  ['```json\r', '\r```\r'],
  ['~~~json\n', '\n~~~'],
  ['\n```` json\t\n', '\n\t````'],
  ['```', '```'],
])('a pack may be inside the Markdown code fence %j', (opening, closing) => {
  expect(parsePackText(opening + TEXT + closing).pack.source).toEqual(JSON.parse(TEXT));
});

describe('an accent typed after its letter', () => {
  const read = (marks, row) => {
    const legend = Object.fromEntries(marks.map((mark) => [mark, { thing: 'rock' }]));
    return parsePackText(
      JSON.stringify({ version: 1, id: 'a', legend, levels: [{ id: 'a', rows: [row] }] }),
    );
  };

  test.each([
    ['\u00e9', 'e\u0301'],
    ['e\u0301', '\u00e9'],
    ['e\u0301', 'e\u0301'],
  ])('makes one character of the legend: %#', (mark, row) => {
    expect(read(['e', mark], row).pack.levels[0].pieces).toHaveLength(1);
  });

  test('stays a cell of its own if the legend lists it', () => {
    expect(read(['e', '\u0301'], 'e\u0301').pack.levels[0].pieces).toHaveLength(2);
  });

  test('does not make a second entry for the same character', () => {
    expect(read(['\u00e9', 'e\u0301'], '.').problem.code).toBe('duplicate');
  });
});

test('a pack that lost its line breaks after a comment is not called empty', () => {
  expect(parsePackText(`// Mine${TEXT.replaceAll('\n', '')}`).problem.message).toContain('comment');
});
