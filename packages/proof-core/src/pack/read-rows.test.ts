import { createRandom, pickRandom } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createInitialProofState, createTurnContextFromState } from '../board/proof-state.ts';
import { findSentences } from '../grammar/parse-sentences.ts';
import { countReadings } from './count-readings.ts';
import { buildLevel, rules2 } from '../testing/build-level.ts';
import { listKnownWords } from './known-words.ts';
import { normalizePack } from './normalize.ts';

const legend = { s: Array(3).fill({ thing: 'rock' }), N: Array(32).fill({ word: 'rock' }) };
const levels = Array.from({ length: 20 }, (_, index) => ({
  id: `level-${index}`,
  rows: Array(30).fill('s'.repeat(40)),
}));
const packOf = (...more) =>
  normalizePack({ version: 1, id: 'many', legend, levels: [...levels, ...more] });

/** Counts the objects that a value holds, without calling a getter. */
const countObjects = (value) =>
  typeof value !== 'object' || value === null
    ? 0
    : Object.values(Object.getOwnPropertyDescriptors(value)).reduce(
        (sum, property) => sum + countObjects(property.value),
        1,
      );

test('a level has no pieces until they are asked for, and then keeps them', () => {
  const { pack } = packOf();
  expect(countObjects(pack.levels)).toBeLessThan(10 * levels.length);
  expect(pack.levels[7].pieces).toHaveLength(3600);
  expect(pack.levels[7].pieces).toBe(pack.levels[7].pieces);
});

test.each([
  ['unknown_mark', { rows: ['sq'] }],
  ['too_large', { rows: Array(4).fill('N'.repeat(40)) }],
  ['over_budget', { legend: { '=': { word: 'is' } }, rows: ['N=N=N=N=N=N'] }],
])('a bad level that nobody opens still has the pack refused: %s', (code, level) => {
  expect(packOf({ id: 'last', ...level }).problem).toMatchObject({
    code,
    message: expect.stringContaining('"last"'),
  });
});

test("on random boards, a pack's count of readings is the game's", () => {
  const random = createRandom('readings');
  const pieces = ['ROCK', 'ROCK', 'BUG', 'WIN', 'IS', 'AND', 'AND', 'NOT', 'HAS', 'rock'];
  const { partsOfSpeech } = listKnownWords(2);
  const some = (length, make) => Array.from({ length }, make);
  const stack = () => some(pickRandom(random, [1, 2, 3]), () => pickRandom(random, pieces));
  for (let board = 0; board < 200; board++) {
    const level = buildLevel(
      some(6, () => some(7, () => stack().join('+')).join(' ')),
      [],
      rules2(),
    );
    const cells = some(6, (_, y) =>
      some(7, (_, x) => ({
        wordParts: level.pieces
          .filter((piece) => piece.kind === 'word' && piece.x === x && piece.y === y)
          .map(({ name }) => partsOfSpeech.get(name)),
      })),
    );
    const sentences = findSentences(
      createTurnContextFromState(createInitialProofState(level)).board,
    );
    expect(countReadings(cells, 7)).toBe(
      sentences.reduce(
        (sum, { subjects, objects }) => sum + subjects.readings * objects.readings,
        0,
      ),
    );
  }
});
