import { nextFraction, pick, type Random } from '@void-gladiator/shared';
import type { Level } from '../pack/pack.ts';
import { MOVES, PROPERTIES, type Move } from '../words.ts';
import { buildLevel } from './build-level.ts';

const WIDTH = 5;
const HEIGHT = 4;
const NOUNS = ['hero', 'rock', 'bug', 'gate', 'plate'];
const NOUN_WORDS = NOUNS.map((noun) => noun.toUpperCase());
const OBJECTS = [...PROPERTIES.map((name) => name.toUpperCase()), 'MOVE', 'PUSH', ...NOUN_WORDS];

const repeat = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

function randomThing(random: Random): string {
  const facing = pick(random, [':^', ':v', ':<', ':>']);
  const steps = pick(random, ['', '', '', '', '', '@rl', '@dwu1', '@rlrl3']);
  return pick(random, NOUNS) + facing + steps + pick(random, ['', '', '/red']);
}

/** Builds a small, crowded level with stacks, breakable sentences and every mechanic. */
export function randomLevel(random: Random): Level {
  const cells = repeat(WIDTH * HEIGHT, (): string[] => []);
  const sentence = () => [pick(random, NOUN_WORDS), 'IS', pick(random, OBJECTS)];
  for (const start of [WIDTH + 1, 2 * WIDTH + 1]) {
    sentence().forEach((word, i) => cells[start + i]?.push(word));
  }
  const strays = repeat(2, () => pick(random, ['IS', 'AND', pick(random, OBJECTS)]));
  for (const piece of ['hero', ...strays, ...repeat(8, () => randomThing(random))]) {
    pick(random, cells).push(piece);
  }
  const texts = cells.map((stack) => stack.join('+') || (nextFraction(random) < 0.1 ? '#' : '.'));
  const rows = Array.from({ length: HEIGHT }, (_, y) => texts.slice(y * WIDTH, (y + 1) * WIDTH));
  const fixed = repeat(3, () => `${sentence().join(' ')} AND ${pick(random, OBJECTS)}`);
  return buildLevel(
    rows.map((row) => row.join(' ')),
    ['HERO IS YOU', ...fixed],
    { leaves: new Map([[pick(random, NOUNS), pick(random, NOUNS)]]) },
  );
}

export const randomMoves = (random: Random, count: number): Move[] =>
  repeat(count, () => pick(random, MOVES));
