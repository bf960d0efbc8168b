import { createProofSession } from '@void-gladiator/proof-core';
import { expect, test } from 'vitest';
import { buildPack, createLibraryWith, LEGEND } from '../testing/proof-player.ts';
import { createAnimatedProofSession, MAX_PIECES_PLAYED } from './animated-session.ts';
import { openAttemptSlot } from './stored-attempt.ts';

/** Rocks cross the board, leave ice in each cell, and sink at the far side. */
function buildGrowingPack() {
  const rows = ['H=Y.R=1.L=2', 'h', ...Array(25).fill(`r${'.'.repeat(38)}w`)].map((row) =>
    row.padEnd(40, '.'),
  );
  const legend = {
    ...LEGEND,
    R: { word: 'rock' },
    r: { thing: 'rock' },
    1: { word: 'seed' },
    2: { word: 'sink' },
  };
  const eachTurn = [
    { do: 'make', who: 'self', noun: 'ice' },
    { do: 'move', who: 'self', direction: 'right' },
  ];
  const properties = { seed: { color: 'red', explanation: 'Sows ice.', eachTurn } };
  return buildPack('test', [{ rows }], { rules: 2, legend, properties });
}

test('a board that grows is stored only as far as the pieces that were played allow', () => {
  const pack = buildGrowingPack();
  const slot = openAttemptSlot(createLibraryWith(pack), pack.id, pack.levels[0]);
  const session = createProofSession(pack.levels[0]);
  let turnsThatFit = 0;
  for (let played = 0; played <= MAX_PIECES_PLAYED; played += session.state().pieces.length) {
    turnsThatFit = session.moves().length;
    expect(session.play('w').refusal).toBeNull();
    slot.save(session, false);
  }
  expect(slot.load().snapshot.history).toHaveLength(turnsThatFit);
  const restored = createAnimatedProofSession(pack.levels[0], slot.load().snapshot);
  expect(restored.summary().moveCount).toBe(turnsThatFit);
});

test('a stored history that is past that limit starts afresh', () => {
  const [level] = buildGrowingPack().levels;
  const restored = createAnimatedProofSession(level, { history: Array(1000).fill('w') });
  expect(restored.summary().moveCount).toBe(0);
});
