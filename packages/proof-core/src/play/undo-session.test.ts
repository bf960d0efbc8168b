import { createRandom, randomFraction } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import { createProofSession } from './undo-session.ts';
import { RANDOM_LEVELS, randomMoves } from '../testing/random-level.ts';

const BOARDS = 30;

/** Serializes the session, so that a later change to a state cannot alter the copy. */
const serialize = (session) =>
  JSON.stringify([{ ...session.state(), compiled: null }, session.moves()]);

/** Plays and restarts at random. Returns the serialized session from before each change. */
function playAtRandom(session, random) {
  const records = [];
  for (const move of randomMoves(random, 20)) {
    const before = serialize(session);
    if (randomFraction(random) < 0.1) session.restart();
    else session.play(move);
    if (serialize(session) !== before) records.push(before);
  }
  return records;
}

describe.each(RANDOM_LEVELS)('on random boards with %s', (_, buildRandomLevel) => {
  test('undo restores the exact state, through turns and restarts', () => {
    const random = createRandom('undo');
    for (let board = 0; board < BOARDS; board++) {
      const session = createProofSession(buildRandomLevel(random));
      for (const record of playAtRandom(session, random).reverse()) {
        expect(session.undo()).toBe(true);
        expect(serialize(session)).toBe(record);
      }
      expect(session.undo()).toBe(false);
    }
  });

  test('a snapshot that has been through JSON restores the state and its undo', () => {
    const random = createRandom('snapshot');
    for (let board = 0; board < BOARDS; board++) {
      const level = buildRandomLevel(random);
      const [session, other] = [createProofSession(level), createProofSession(level)];
      playAtRandom(session, random);
      playAtRandom(other, random);
      expect(other.restore(JSON.parse(JSON.stringify(session.snapshot())))).toBe(true);
      do expect(serialize(other)).toBe(serialize(session));
      while (session.undo() && other.undo());
    }
  });
});
