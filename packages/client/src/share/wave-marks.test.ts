import { DEFAULT_RUN } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { formatWaveRows, listLegend } from './wave-marks.ts';
import { listWaveResults } from './wave-results.ts';

const END_TICKS = 9000;

/** A sitting's marks. It ends the run unless `end` is `left` (in a fight), `at a pick` or `cut`. */
function sitting(from, to, hits = [], end = 'end') {
  const waves = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return {
    header: { start: { checkpoint: from > 1 ? { wave: from } : null } },
    marks: [
      ...waves.map((wave) => ({ kind: 'wave', wave })),
      ...hits.map((wave) => ({ kind: 'hit', wave })),
    ],
    summary: end === 'cut' ? null : { ticks: end === 'left' ? 1 : END_TICKS },
    viewAt: () => ({ phase: end === 'at a pick' ? 'choice' : 'fight', hud: { banner: null } }),
  };
}

function resultsOf(outcome, wave, sittings, options, killedBy = null) {
  const summary = { outcome, wave, killedBy, ticks: END_TICKS };
  return listWaveResults({ options: { ...DEFAULT_RUN, ...options }, summary }, sittings);
}
const rowsOf = (...args) => formatWaveRows(resultsOf(...args), 'unicode');

test('each act has a row, and its boss is round', () => {
  expect(rowsOf('won', 30, [sitting(1, 30, [2, 2, 20])])).toEqual([
    '🟩🟨🟩🟩🟩🟩🟩🟩🟩🟢',
    '🟩🟩🟩🟩🟩🟩🟩🟩🟩🟡',
    '🟩🟩🟩🟩🟩🟩🟩🟩🟩🟢',
  ]);
});

test('ASCII has marks of its own, and the legend explains those that are used', () => {
  const waves = resultsOf('fell', 11, [sitting(1, 11, [3, 11])]);
  expect(formatWaveRows(waves, 'ascii')).toEqual(['# # + # # # # # # [#]', 'x']);
  expect(listLegend(waves).map(({ ascii }) => ascii)).toEqual([
    '# clean',
    '+ hurt',
    'x fallen',
    '[ ] a boss',
  ]);
});

test('endless waves take one more row, however many they are', () => {
  const endlessRows = (wave) =>
    rowsOf('won', wave, [sitting(1, wave, [32])], {}, 'a Hound').slice(3);
  expect(endlessRows(40)).toEqual(['🟩🟨🟩🟩🟩🟩🟩🟩🟩🔴']);
  expect(endlessRows(95)).toEqual(['Endless: 63 🟩, 1 🟨, 1 🟥']);
});

test('a Blitz has no boss, and its last wave is stood through', () => {
  const marks = rowsOf('won', 10, [sitting(1, 10, [10])], { mode: 'blitz' });
  expect(marks).toEqual(['🟩🟩🟩🟩🟩🟩🟩🟩🟩🟨']);
});

test('practice starts at its first wave', () => {
  const practice = { ...sitting(9, 11), header: { start: { checkpoint: null } } };
  expect(rowsOf('fell', 11, [practice], { firstWave: 9 })).toEqual(['🟩🟢', '🟥']);
});

test('the wave in which a run is quit is left, unless it was cleared', () => {
  expect(rowsOf('quit', 2, [sitting(1, 2)])).toEqual(['🟩⬜']);
  expect(rowsOf('quit', 2, [sitting(1, 2, [], 'at a pick')])).toEqual(['🟩🟩']);
});

test.each(['left', 'cut'])(
  'a wave that was %s and fought again counts once, with both hits',
  (end) => {
    const sittings = [sitting(1, 2, [2], end), sitting(2, 3, [], end), sitting(3, 5, [4])];
    expect(rowsOf('fell', 5, sittings)).toEqual(['🟩🟨🟩🟨🟥']);
  },
);

test.each([
  ['there is no replay', [], '🟦🟦🟦🟦🟥'],
  ['the replay is cut short', [sitting(1, 3, [1], 'cut')], '🟨🟩🟦🟦🟥'],
  ['the first sitting is missing', [sitting(3, 5)], '🟦🟦🟦🟩🟥'],
  ['a middle sitting is missing', [sitting(1, 2, [], 'left'), sitting(4, 5)], '🟩🟦🟦🟦🟥'],
])('no wave is called clean on a guess when %s', (_, sittings, row) => {
  expect(rowsOf('fell', 5, sittings)).toEqual([row]);
});
