import { createRandom, pickRandom } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import {
  listActiveRules,
  listCancelledRules,
  createInitialProofState,
} from '../board/proof-state.ts';
import { buildLevel, rules2 } from '../testing/build-level.ts';
import { formatRule } from '../words-and-moves.ts';

const WORDS = ['ROCK', 'BUG', 'TEXT', 'WIN', 'IS', 'IS', 'HAS', 'AND', 'AND', 'NOT', 'NOT'];

const side = (term) => `(?:NOT )*(?:${term})(?: AND (?:NOT )*(?:${term}))*`;
const termsOf = (text = '') => text.replaceAll('NOT NOT ', '').split(' AND ').filter(Boolean);

/** The rules of a line with one word in each cell, found with regular expressions. */
const rulesOfReading = (words) =>
  words.flatMap((verb, at) => {
    if (verb !== 'IS' && verb !== 'HAS') return [];
    const objects = verb === 'IS' ? 'ROCK|BUG|TEXT|WIN' : 'ROCK|BUG|TEXT';
    const left = words
      .slice(0, at)
      .join(' ')
      .match(`${side('ROCK|BUG|TEXT')}$`)?.[0];
    const right = words
      .slice(at + 1)
      .join(' ')
      .match(`^${side(objects)}`)?.[0];
    return termsOf(left).flatMap((subject) =>
      termsOf(right).map((object) => `${subject} ${verb} ${object}`),
    );
  });

const listReadings = (stacks) =>
  stacks.reduce(
    (readings, stack) => readings.flatMap((words) => stack.map((word) => [...words, word])),
    [[]],
  );

test('on random lines of stacked words, the rules are those of all the readings', () => {
  const random = createRandom('grammar');
  const some = (length, make) => Array.from({ length }, make);
  let negated = 0;
  for (let line = 0; line < 400; line++) {
    const stacks = some(7, () =>
      some(pickRandom(random, [1, 2, 2, 3]), () => pickRandom(random, WORDS)),
    );
    const row = stacks.map((stack) => stack.join('+')).join(' ');
    const state = createInitialProofState(buildLevel([row], [], rules2()));
    const rules = [...listActiveRules(state), ...listCancelledRules(state)].map(formatRule);
    expect(new Set(rules), row).toEqual(new Set(listReadings(stacks).flatMap(rulesOfReading)));
    negated += rules.filter((rule) => rule.includes('NOT')).length;
  }
  expect(negated).toBeGreaterThan(100);
});
