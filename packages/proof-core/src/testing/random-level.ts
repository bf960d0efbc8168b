import { randomFraction, pickRandom, type Random } from '@void-gladiator/shared';
import type { Level } from '../pack/pack-types.ts';
import { MOVES, RULE_PROPERTIES, type Move } from '../words-and-moves.ts';
import { buildLevel } from './build-level.ts';

const WIDTH = 5;
const HEIGHT = 4;
const NOUNS = ['hero', 'rock', 'bug', 'gate', 'plate'];
const NOUN_WORDS = NOUNS.map((noun) => noun.toUpperCase());
const OBJECTS = [
  ...RULE_PROPERTIES.map((name) => name.toUpperCase()),
  'MOVE',
  'PUSH',
  ...NOUN_WORDS,
];

const repeat = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

function randomThing(random: Random): string {
  const facing = pickRandom(random, [':^', ':v', ':<', ':>']);
  const steps = pickRandom(random, ['', '', '', '', '', '@rl', '@dwu1', '@rlrl3']);
  return pickRandom(random, NOUNS) + facing + steps + pickRandom(random, ['', '', '/red']);
}

/** Builds a small, crowded level with stacks, breakable sentences and every mechanic. */
export function randomLevel(random: Random): Level {
  const cells = repeat(WIDTH * HEIGHT, (): string[] => []);
  const sentence = () => [pickRandom(random, NOUN_WORDS), 'IS', pickRandom(random, OBJECTS)];
  for (const start of [WIDTH + 1, 2 * WIDTH + 1]) {
    sentence().forEach((word, i) => cells[start + i]?.push(word));
  }
  const strays = repeat(2, () => pickRandom(random, ['IS', 'AND', pickRandom(random, OBJECTS)]));
  for (const piece of ['hero', ...strays, ...repeat(8, () => randomThing(random))]) {
    pickRandom(random, cells).push(piece);
  }
  const texts = cells.map((stack) => stack.join('+') || (randomFraction(random) < 0.1 ? '#' : '.'));
  const rows = Array.from({ length: HEIGHT }, (_, y) => texts.slice(y * WIDTH, (y + 1) * WIDTH));
  const fixed = repeat(3, () => `${sentence().join(' ')} AND ${pickRandom(random, OBJECTS)}`);
  return buildLevel(
    rows.map((row) => row.join(' ')),
    ['HERO IS YOU', ...fixed],
    { leaves: new Map([[pickRandom(random, NOUNS), pickRandom(random, NOUNS)]]) },
  );
}

export const randomMoves = (random: Random, count: number): Move[] =>
  repeat(count, () => pickRandom(random, MOVES));
