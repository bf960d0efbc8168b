import { createRandom, nextFraction } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createProofSession } from './session.ts';
import { randomLevel, randomMoves } from './testing/random-level.ts';

const BOARDS = 60;

/** As text, so that a later change to a state cannot change the record of it too. */
const recordOf = (session) =>
  JSON.stringify([{ ...session.state(), stage: null }, session.moves()]);

/** Plays and restarts at random. Gives the record from before each deed that counted. */
function wander(session, random) {
  const records = [];
  for (const move of randomMoves(random, 20)) {
    const before = recordOf(session);
    if (nextFraction(random) < 0.1) session.restart();
    else session.play(move);
    if (recordOf(session) !== before) records.push(before);
  }
  return records;
}

test('on random boards, undo restores the exact state, through turns and restarts', () => {
  const random = createRandom('undo');
  for (let board = 0; board < BOARDS; board++) {
    const session = createProofSession(randomLevel(random));
    for (const record of wander(session, random).reverse()) {
      expect(session.undo()).toBe(true);
      expect(recordOf(session)).toBe(record);
    }
    expect(session.undo()).toBe(false);
  }
});

test('on random boards, a snapshot that has been through JSON restores the state and its undo', () => {
  const random = createRandom('snapshot');
  for (let board = 0; board < BOARDS; board++) {
    const level = randomLevel(random);
    const [session, other] = [createProofSession(level), createProofSession(level)];
    wander(session, random);
    wander(other, random);
    other.restore(JSON.parse(JSON.stringify(session.snapshot())));
    do expect(recordOf(other)).toBe(recordOf(session));
    while (session.undo() && other.undo());
  }
});
