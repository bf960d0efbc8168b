import { describe, expect, test } from 'vitest';
import { formatRule } from '../words-and-moves.ts';
import { normalizePack } from './normalize.ts';
import { decodeShareCode, encodeShareCode } from './share-code.ts';

const LOOK = { glyph: 'k', color: 'red' };
const SLIDE = { do: 'move', who: 'other', direction: 'onward' };
const SLIP = { color: 'cyan', explanation: 'Slippery.', onEnter: SLIDE };
const HOOKS = { turnEnd() {} };

const read = (fields, level = {}) =>
  normalizePack({
    version: 1,
    rules: 2,
    id: 'mine',
    levels: [{ id: 'first', rows: ['.'], ...level }],
    ...fields,
  });
const withSlip = (fields) => ({ properties: { slip: { ...SLIP, ...fields } } });
const withNoun = (fields) => ({ nouns: { key: { ...LOOK, ...fields } } });

describe.each(['not', 'has', 'open', 'shut', 'text'])('the name %s', (name) => {
  const legend = { x: { word: name } };

  test('is a word under rules 2, and cannot be a noun of the pack', () => {
    expect(read({ legend }, { rows: ['x'] }).ok).toBe(true);
    expect(read({ nouns: { [name]: LOOK } }).problem.code).toBe('duplicate');
  });

  test('can be a noun of the pack under rules 1, and otherwise asks for rules 2', () => {
    const claim = `${name} is ${name}`;
    expect(read({ rules: 1, nouns: { [name]: LOOK }, legend }, { mustForm: [claim] }).ok).toBe(
      true,
    );
    expect(read({ rules: 1, legend }).problem.message).toContain('needs "rules": 2');
  });
});

test('a claim can use NOT, HAS, TEXT and a custom property', () => {
  const mustForm = ['NOT ROCK IS NOT SLIP', 'TEXT HAS NOT FLAG', 'ROCK IS TEXT'];
  expect(read(withSlip({}), { mustForm }).pack.levels[0].mustForm.map(formatRule)).toEqual(
    mustForm,
  );
});

test.each([
  ["the pack's legend", { legend: { s: { word: 'slip' } } }, {}, 'legend.s.word'],
  ["the level's legend", {}, { legend: { s: { word: 'slip' } } }, 'levels[0].legend.s.word'],
])(
  'an undeclared word in %s is an error that names its level and cell',
  (_, fields, level, path) => {
    const { problem } = read(fields, { rows: ['...', '..s'], ...level });
    expect(problem).toMatchObject({ code: 'unknown_word', path });
    expect(problem.message).toMatch(/^In level "first", .*"slip" is not .* row 2, column 3\.$/);
  },
);

test('letter case does not matter in a declaration, and one effect needs no brackets', () => {
  const loud = {
    COLOUR: 'Cyan',
    Explanation: 'Slippery.',
    ONENTER: [{ Do: 'MOVE', Who: 'Other', Direction: 'Onward' }],
  };
  expect(read({ properties: { SLIP: loud } }).pack.language).toEqual(
    read(withSlip({})).pack.language,
  );
});

test("a pack's properties, colour, pixel art and sound survive a share code", () => {
  const pixels = ['#+-', ...Array(7).fill(' #')];
  const { pack } = read({
    color: 'red',
    ...withSlip({}),
    ...withNoun({ pixels, sound: 'Splash' }),
  });
  expect(pack.color).toBe(0xff5f5f);
  expect(pack.nouns.get('key')).toMatchObject({
    pixels: ['#+-.....', ...Array(7).fill('.#......')],
    sound: 'proof:splash',
  });
  expect(decodeShareCode(encodeShareCode(pack)).pack).toEqual(pack);
});

const many = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`p${i}`, value]));

test.each([
  ['needs_rules_2', 'properties', { rules: 1, ...withSlip({}) }],
  ['duplicate', 'properties.push', { properties: { push: SLIP } }],
  ['duplicate', 'properties.key', { ...withNoun({}), properties: { key: SLIP } }],
  ['bad_property', 'properties["a b"]', { properties: { 'a b': SLIP } }],
  ['too_large', 'properties', { properties: many(17, SLIP) }],
  ['too_large', 'properties.slip.onEnter', withSlip({ onEnter: Array(9).fill(SLIDE) })],
  ['missing_field', 'properties.slip.explanation', withSlip({ explanation: undefined })],
  ['empty', 'properties.slip.explanation', withSlip({ explanation: ' ' })],
  ['bad_text', 'properties.slip.explanation', withSlip({ explanation: '\u001b[2J' })],
  ['unknown_field', 'properties.slip.onTouch', withSlip({ onTouch: SLIDE })],
  ['unknown_word', 'properties.slip.includes[0]', withSlip({ includes: ['slip'] })],
  ['bad_effect', 'properties.slip.onEnter.do', withSlip({ onEnter: { do: 'fly' } })],
  ['missing_field', 'properties.slip.onEnter.who', withSlip({ onEnter: { do: 'destroy' } })],
  [
    'unknown_field',
    'properties.slip.onEnter.direction',
    withSlip({ onEnter: { ...SLIDE, do: 'destroy' } }),
  ],
  ['bad_effect', 'properties.slip.onContact.direction', withSlip({ onContact: SLIDE })],
  [
    'bad_effect',
    'properties.slip.eachTurn.who',
    withSlip({ eachTurn: { do: 'destroy', who: 'other' } }),
  ],
  [
    'unknown_word',
    'properties.slip.onEnter.only',
    withSlip({ onEnter: { ...SLIDE, only: 'and' } }),
  ],
  [
    'unknown_word',
    'properties.slip.onEnter.noun',
    withSlip({ onEnter: { do: 'make', who: 'self', noun: 'text' } }),
  ],
  ['unknown_word', 'legend.t.thing', { legend: { t: { thing: 'text' } } }],
  ['bad_color', 'color', { color: 'mauve' }],
  ['bad_pixels', 'nouns.key.pixels', withNoun({ pixels: ['#'] })],
  ['bad_pixels', 'nouns.key.pixels[0]', withNoun({ pixels: Array(8).fill('x') })],
  ['bad_sound', 'nouns.key.sound', withNoun({ sound: 'constructor' })],
  ['needs_rules_2', 'mechanics', { rules: 1, mechanics: {} }],
  [
    'bad_mechanic',
    'mechanics.mine.hooks.turnEnd',
    { mechanics: { mine: { hooks: { turnEnd: '() => 1' } } } },
  ],
  ['bad_mechanic', 'mechanics.mine.hooks', { mechanics: { mine: { hooks: {} } } }],
  [
    'unknown_field',
    'mechanics.mine.hooks.onWin',
    { mechanics: { mine: { hooks: { onWin() {} } } } },
  ],
  [
    'missing_field',
    'mechanics.mine.state.version',
    { mechanics: { mine: { hooks: HOOKS, state: { initial: 0 } } } },
  ],
  [
    'bad_mechanic',
    'mechanics.mine.state.initial',
    { mechanics: { mine: { hooks: HOOKS, state: { version: 1, initial: new Map() } } } },
  ],
])('a pack is refused with %s at %s', (code, path, fields) => {
  expect(read(fields).problem).toMatchObject({ code, path });
});

test.each([
  [1, 'ROCK IS NOT PUSH', 'bad_rule'],
  [1, 'ROCK HAS FLAG', 'bad_rule'],
  [2, 'ROCK HAS PUSH', 'unknown_word'],
  [2, 'ROCK NOT IS PUSH', 'bad_rule'],
])('under rules %i, the claim %s is refused with %s', (rules, claim, code) => {
  expect(read({ rules }, { mustForm: [claim] }).problem.code).toBe(code);
});
