import { randomFraction, pickRandom, type Random } from '@void-gladiator/shared';
import type { Level } from '../pack/pack-types.ts';
import { MOVES, RULE_PROPERTIES, wordsInVersion, type Move } from '../words-and-moves.ts';
import { buildLevel, rules2 } from './build-level.ts';
import { COUNTING_MECHANIC, randomProperties } from './random-language.ts';

const WIDTH = 5;
const HEIGHT = 4;
const NOUNS = ['hero', 'rock', 'bug', 'gate', 'plate'];
const FACINGS = [':^', ':v', ':<', ':>'];
const NOUN_WORDS = NOUNS.map((noun) => noun.toUpperCase());

/** The words to draw from. One that is listed twice comes up more often. */
interface WordLists {
  subjects: string[];
  verbs: string[];
  objects: string[];
  strays: string[];
  /** Sentences that every level has, out of reach. */
  fixed: string[];
}

const RULES_1_WORDS: WordLists = {
  subjects: NOUN_WORDS,
  verbs: ['IS'],
  objects: [
    ...wordsInVersion(RULE_PROPERTIES, 1).map((name) => name.toUpperCase()),
    ...['MOVE', 'PUSH', ...NOUN_WORDS],
  ],
  strays: ['IS', 'AND'],
  fixed: ['HERO IS YOU'],
};

const rules2Words = (random: Random): WordLists => ({
  subjects: [...NOUN_WORDS, 'TEXT', `NOT ${pickRandom(random, NOUN_WORDS)}`],
  verbs: ['IS', 'IS', 'IS', 'IS', 'IS NOT', 'HAS'],
  objects: [...RULES_1_WORDS.objects, 'TEXT', 'OPEN', 'SHUT', 'YOU', 'HOT', 'MELT'],
  strays: ['IS', 'AND', 'NOT', 'HAS'],
  fixed: [
    'HERO IS YOU',
    `${pickRandom(random, NOUN_WORDS)} IS OPEN`,
    `${pickRandom(random, NOUN_WORDS)} IS SHUT`,
    `${pickRandom(random, NOUN_WORDS)} HAS ${pickRandom(random, [...NOUN_WORDS, 'TEXT'])}`,
  ],
});

const repeat = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

function randomThing(random: Random): string {
  const facing = pickRandom(random, FACINGS);
  const steps = pickRandom(random, ['', '', '', '', '', '@rl', '@dwu1', '@rlrl3']);
  return pickRandom(random, NOUNS) + facing + steps + pickRandom(random, ['', '', '/red']);
}

/** Builds a small, crowded level with stacks, breakable sentences, gates and FRAIL. */
function buildRandomLevel(random: Random, words: WordLists, fields: Partial<Level>): Level {
  const cells = repeat(WIDTH * HEIGHT, (): string[] => []);
  const pick = (list: string[]): string => pickRandom(random, list);
  const sentence = () => `${pick(words.subjects)} ${pick(words.verbs)} ${pick(words.objects)}`;
  for (const start of [WIDTH + 1, 2 * WIDTH + 1]) {
    for (const [i, word] of sentence().split(' ').entries()) cells[start + i]?.push(word);
  }
  const strays = repeat(2, () => pick([...words.strays, pick(words.objects)]));
  for (const piece of ['hero', ...strays, ...repeat(8, () => randomThing(random))]) {
    pickRandom(random, cells).push(piece);
  }
  // Things that differ only in facing test that the solver may leave it out of a key.
  const twin = pick(NOUNS);
  pickRandom(random, cells).push(...repeat(3, () => twin + pick(FACINGS)));
  const texts = cells.map((stack) => stack.join('+') || (randomFraction(random) < 0.1 ? '#' : '.'));
  const rows = Array.from({ length: HEIGHT }, (_, y) => texts.slice(y * WIDTH, (y + 1) * WIDTH));
  const fixed = repeat(3, () => `${sentence()} AND ${pick(words.objects)}`);
  return buildLevel(
    rows.map((row) => row.join(' ')),
    [...words.fixed, ...fixed],
    { leaves: new Map([[pick(NOUNS), pick(NOUNS)]]), ...fields },
  );
}

export const randomLevel = (random: Random): Level => buildRandomLevel(random, RULES_1_WORDS, {});

function randomModdedLevel(random: Random, mechanics?: object): Level {
  const words = rules2Words(random);
  const properties = randomProperties(random, NOUNS);
  const names = Object.keys(properties).map((name) => name.toUpperCase());
  words.objects.push(...names);
  words.fixed.push(...names.map((name) => `${pickRandom(random, NOUN_WORDS)} IS ${name}`));
  return buildRandomLevel(random, words, rules2({ properties, mechanics }));
}

/** A builder of random levels for each part of the language, for `describe.each`. */
export const RANDOM_LEVELS: [name: string, build: (random: Random) => Level][] = [
  ['rules 1', randomLevel],
  ['rules 2', (random) => buildRandomLevel(random, rules2Words(random), rules2())],
  ['custom properties', (random) => randomModdedLevel(random)],
  ['a stateful mechanic', (random) => randomModdedLevel(random, { counter: COUNTING_MECHANIC })],
];

export const randomMoves = (random: Random, count: number): Move[] =>
  repeat(count, () => pickRandom(random, MOVES));
