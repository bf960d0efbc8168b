import { expect, test } from 'vitest';
import { checkLevel } from './check-level.ts';
import { createSearch } from './search.ts';
import { buildLevel, toMoves, parseRule } from '../testing/build-level.ts';

function check(rows, fields, limit = 100_000) {
  const level = buildLevel(rows, ['HERO IS YOU'], fields);
  return checkLevel(level, (restriction) =>
    createSearch(level, { ...restriction, limit }).advance(Infinity),
  );
}

const TO_FORM = ['FLAG IS . WIN hero', '# # # # flag'];
const FORMS = { mustForm: [parseRule('FLAG IS WIN')] };
const TO_BREAK = ['# # . #', 'WALL IS STOP #', '# # hero wall flag', '#', 'FLAG IS WIN'];
const BREAKS = { mustBreak: [parseRule('WALL IS STOP')] };

test.each([
  ['mustForm', TO_FORM, FORMS],
  ['mustBreak', TO_BREAK, BREAKS],
])('%s holds when no win skips it', (claim, rows, fields) => {
  expect(check(rows, fields)).toMatchObject({
    proven: true,
    claims: [{ claim, verdict: 'held', shortcut: null, trivial: false }],
  });
});

test.each([
  ['mustForm', [...TO_FORM, '# # # # heart', 'HEART IS WIN'], FORMS, 'dd'],
  ['mustBreak', TO_BREAK.with(3, '# # . . .'), BREAKS, 'drru'],
])('%s is broken by a shortcut, which is reported', (_, rows, fields, shortcut) => {
  expect(check(rows, fields)).toMatchObject({
    proven: false,
    claims: [{ verdict: 'broken', shortcut: toMoves(shortcut) }],
  });
});

test('a rule that holds for only part of a turn has been formed', () => {
  const rows = [
    '# # hero',
    '# # FLAG',
    'ROCK IS water',
    '# # rock',
    'WATER IS SINK',
    '#',
    'FLAG IS WIN',
  ];
  expect(check(rows, { mustForm: [parseRule('ROCK IS FLAG')] })).toMatchObject({ proven: true });
});

test('a search that reaches its limit proves nothing', () => {
  const rows = ['FLAG IS . WIN hero . . . . . .', '# # # # flag . . . . . .'];
  expect(check(rows, FORMS, 2)).toMatchObject({
    proven: false,
    claims: [{ verdict: 'unproven' }],
  });
});

test('a level that cannot be won is not proven by its claims', () => {
  expect(check(['hero . flag'], FORMS)).toMatchObject({
    proven: false,
    search: { result: 'UNSOLVED' },
  });
});

test('a claim that the starting board meets is marked as trivial', () => {
  const { claims } = check(TO_FORM, { mustForm: [parseRule('HERO IS YOU')], ...BREAKS });
  expect(claims.map(({ trivial }) => trivial)).toEqual([true, true]);
});

test.each([
  ['lrd', true, { wins: true, moves: 3, shortest: true }],
  ['wlrd', true, { wins: true, moves: 4, shortest: false }],
  ['ddd', false, { wins: false, moves: 3, shortest: false }],
])('the recorded solution %s is played and measured', (letters, proven, recorded) => {
  expect(check(TO_FORM, { solution: toMoves(letters) })).toMatchObject({ proven, recorded });
});
