import { describe, expect, test } from 'vitest';
import { PACK_LIMITS } from './limits.ts';
import { normalizePack } from './normalize.ts';
import { parsePackText } from './parse-pack-text.ts';

const LEGEND = {
  h: { thing: 'hero' },
  H: { word: 'hero' },
  '=': { word: 'is' },
  Y: { word: 'you' },
};
const LEVEL = { id: 'first', rows: ['H=Y', '#.h'] };

const packWith = (level = {}, top = {}) => ({
  version: 1,
  id: 'example',
  legend: LEGEND,
  levels: [{ ...LEVEL, ...level }],
  ...top,
});
const withPiece = (piece) => packWith({ legend: { h: piece } });
const withNoun = (name, look = {}) =>
  packWith({}, { nouns: { [name]: { glyph: 'k', color: 'red', ...look } } });
const manyLevels = (length) => Array.from({ length }, (_, index) => ({ ...LEVEL, id: `${index}` }));

function packWithoutSource(result) {
  expect(result.problem).toBeUndefined();
  return { ...result.pack, source: null };
}
const levelOf = (json) => packWithoutSource(normalizePack(json)).levels[0];
const problemOf = (json) => normalizePack(json).problem;

describe('a valid pack', () => {
  test('has its rows laid out and its defaults filled in', () => {
    expect(levelOf(packWith())).toEqual({
      id: 'first',
      title: 'first',
      lesson: '',
      language: { rules: 1, properties: [], scripts: [], creatableNouns: [] },
      hint: '',
      width: 3,
      height: 2,
      blocks: [{ x: 0, y: 1 }],
      pieces: [
        { kind: 'word', name: 'hero', x: 0, y: 0 },
        { kind: 'word', name: 'is', x: 1, y: 0 },
        { kind: 'word', name: 'you', x: 2, y: 0 },
        {
          kind: 'thing',
          name: 'hero',
          x: 2,
          y: 1,
          facing: 'right',
          steps: [],
          phase: 0,
          channel: '',
        },
      ],
      leaves: new Map(),
      solution: null,
      mustForm: [],
      mustBreak: [],
    });
  });

  test("lets a level's legend override the pack's, with a stack", () => {
    const { pieces } = levelOf(
      withPiece([
        { thing: 'plate', channel: 2 },
        { thing: 'bug', facing: 'u', steps: 'rwl', phase: 2 },
      ]),
    );
    expect(pieces.slice(3)).toMatchObject([
      { name: 'plate', x: 2, y: 1, channel: '2' },
      { name: 'bug', x: 2, y: 1, facing: 'up', steps: ['r', 'w', 'l'], phase: 2 },
    ]);
  });

  test('may add a noun, which serves as a thing, a word and in a claim', () => {
    const level = { legend: { h: [{ thing: 'key' }, { word: 'key' }] }, mustForm: ['key is hero'] };
    const pack = packWithoutSource(
      normalizePack(packWith(level, { nouns: { Key: { glyph: '⚷', colour: '#FFcc00' } } })),
    );
    expect(pack.nouns).toEqual(new Map([['key', { glyph: '⚷', color: 0xffcc00 }]]));
    expect(pack.levels[0].mustForm).toMatchObject([{ subject: 'key', object: 'hero' }]);
  });

  test('gives leaves for every noun at once, or for each by name', () => {
    const forAll = levelOf(packWith({ leaves: 'water' })).leaves;
    expect([forAll.get('ice'), forAll.get('tile')]).toEqual(['water', 'water']);
    expect(levelOf(packWith({ leaves: { ice: 'water' } })).leaves).toEqual(
      new Map([['ice', 'water']]),
    );
  });

  test.each(['constructor', '__proto__'])('takes the id %s as text', (id) => {
    expect(packWithoutSource(normalizePack(packWith({ id }, { id })))).toMatchObject({
      id,
      levels: [{ id }],
    });
  });

  test('may be as large as the limits', () => {
    expect(levelOf(packWith({ rows: Array(30).fill('h'.repeat(40)) })).pieces).toHaveLength(1200);
    expect(
      packWithoutSource(normalizePack(packWith({}, { levels: manyLevels(200) }))).levels,
    ).toHaveLength(200);
  });
});

describe('an untidy pack reads the same as a tidy one', () => {
  test('with a byte order mark and CRLF', () => {
    const text = `\uFEFF${JSON.stringify(packWith(), null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`;
    expect(packWithoutSource(parsePackText(text))).toEqual(
      packWithoutSource(normalizePack(packWith())),
    );
  });

  test('in any letter case', () => {
    const clean = {
      legend: { h: { thing: 'bug', facing: 'left', steps: 'ud', channel: 'a' } },
      leaves: { ice: 'water' },
      solution: 'udw',
      mustBreak: ['hero is you'],
    };
    const typed = {
      Legend: { h: { Thing: 'BUG', FACING: 'Left', steps: 'UD', channel: 'A' } },
      leaves: { Ice: 'WATER' },
      solution: 'UD w',
      mustbreak: [' Hero  IS you'],
    };
    expect(levelOf(packWith(typed))).toEqual(levelOf(packWith(clean)));
  });

  test('with uneven rows, and spaces for dots', () => {
    expect(levelOf(packWith({ rows: ['h', '', 'H=Y\r', ' h'] }))).toEqual(
      levelOf(packWith({ rows: ['h..', '...', 'H=Y', '.h.'] })),
    );
  });
});

describe('a bad pack', () => {
  test('names the level, the place and the cause', () => {
    expect(problemOf(packWith({ rows: ['H=Y', '..q'] }))).toEqual({
      code: 'unknown_mark',
      path: 'levels[0].rows[1]',
      message:
        'In level "first", at levels[0].rows[1]: "q" in row 2, column 3 is not in the legend.',
    });
  });

  test.each([
    ['wrong_type', '', []],
    ['missing_field', 'version', packWith({}, { version: undefined })],
    ['newer_version', 'version', packWith({}, { version: 2, music: 'on' })],
    ['newer_rules', 'rules', packWith({}, { rules: 3 })],
    ['unknown_field', 'author', packWith({}, { author: 'me' })],
    ['unknown_field', '["__proto__"]', JSON.parse('{"version":1,"__proto__":{}}')],
    ['unknown_field', 'levels[0].hnit', packWith({ hnit: '' })],
    ['unknown_field', 'levels[0].legend.h.facing', withPiece({ word: 'is', facing: 'up' })],
    ['unknown_word', 'levels[0].legend.h.word', withPiece({ word: 'constructor' })],
    ['unknown_word', 'levels[0].legend.h[0].thing', withPiece([{ thing: 'push' }])],
    ['unknown_word', 'levels[0].leaves.fog', packWith({ leaves: { fog: 'ice' } })],
    ['unknown_word', 'levels[0].mustForm[0]', packWith({ mustForm: ['YOU IS WIN'] })],
    ['unknown_word', 'levels[0].mustForm[0]', packWith({ mustForm: ['HERO IS AND'] })],
    ['bad_rule', 'levels[0].mustBreak[0]', packWith({ mustBreak: ['HERO IS YOU AND WIN'] })],
    ['bad_piece', 'levels[0].legend.h', withPiece({ word: 'hero', thing: 'hero' })],
    ['bad_facing', 'levels[0].legend.h.facing', withPiece({ thing: 'bug', facing: 'north' })],
    ['bad_phase', 'levels[0].legend.h.phase', withPiece({ thing: 'bug', steps: 'rl', phase: 2 })],
    ['bad_move', 'levels[0].solution', packWith({ solution: 'udx' })],
    ['bad_mark', 'levels[0].legend["#"]', packWith({ legend: { '#': { thing: 'wall' } } })],
    ['bad_mark', 'levels[0].legend.ab', packWith({ legend: { ab: { thing: 'wall' } } })],
    ['bad_id', 'id', packWith({}, { id: 'a/b' })],
    ['bad_text', 'levels[0].hint', packWith({ hint: '\x1b[2J' })],
    ['bad_glyph', 'nouns.key.glyph', withNoun('key', { glyph: '\x1b' })],
    ['bad_color', 'nouns.key.color', withNoun('key', { color: 'shiny' })],
    ['bad_noun', 'nouns["a b"]', withNoun('a b')],
    ['duplicate', 'nouns.WIN', withNoun('WIN')],
    ['duplicate', 'levels[0].Rows', packWith({ Rows: ['h'] })],
    ['duplicate', 'levels[1].id', packWith({}, { levels: [LEVEL, { ...LEVEL, id: 'FIRST' }] })],
    ['empty', 'levels', packWith({}, { levels: [] })],
    ['empty', 'levels[0].rows', packWith({ rows: [''] })],
    ['too_large', 'levels[0].rows[0]', packWith({ rows: ['.'.repeat(41)] })],
    ['too_large', 'levels[0].rows', packWith({ rows: Array(31).fill('.') })],
    ['too_large', 'levels', packWith({}, { levels: manyLevels(201) })],
    ['too_large', 'levels[0].title', packWith({ title: 'x'.repeat(61) })],
    [
      'too_large',
      'levels[0].solution',
      packWith({ solution: 'w'.repeat(PACK_LIMITS.solution + 1) }),
    ],
    ['too_large', '', packWith({ solution: ' '.repeat(PACK_LIMITS.bytes) })],
  ])('is refused with %s at "%s"', (code, path, json) => {
    expect(problemOf(json)).toMatchObject({ code, path });
  });

  test('is refused if a board has too many readings', () => {
    const nouns = Array.from({ length: 32 }, (_, index) => `n${index}`);
    const looks = Object.fromEntries(nouns.map((noun) => [noun, { glyph: 'n', color: 'red' }]));
    const legend = { N: nouns.map((word) => ({ word })), '&': { word: 'and' } };
    const rows = Array(10).fill('N&N&N&N=N&N&N&N');
    expect(problemOf(packWith({ legend, rows }, { nouns: looks }))).toMatchObject({
      code: 'over_budget',
      path: 'levels[0].rows',
    });
  });

  test('never has a control character in its problem', () => {
    const problems = [
      problemOf(packWith({ '\x1b[2J': 1 })),
      problemOf(packWith({ rows: ['\x9b'] })),
      parsePackText('\x1b[2J').problem,
    ];
    for (const { path, message } of problems) expect(path + message).toMatch(/^[ -~]+$/);
  });

  test('that is not JSON is reported with a line and column', () => {
    expect(parsePackText('{\r\n  "version":\r\n}').problem).toMatchObject({
      code: 'bad_json',
      message: expect.stringContaining('line 3, column 1'),
    });
  });
});
