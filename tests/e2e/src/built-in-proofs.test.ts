import { test } from '@void-gladiator/integration/testing';
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { expect } from 'vitest';

const LONG_PROOF_MOVES = 20;
const MAX_PRIMER_MOVES = 15;
const MAX_LESSON_LENGTH = 110;
const WORLDS = loadBuiltInPacks();
const [PRIMER, ...LATER_WORLDS] = WORLDS;

/** Players' wins are stored under these ids, so none may change or move to another world. */
const RELEASED_PROOFS = {
  'first-rules': 'say-so on-loan hard-to-get scared-to-death too-hot-to-handle sleepwalker',
  crossings: 'crossroads bunting inside-help already-there change-of-heart shoreline',
  'crates-and-gates': 'weight house-call heavy-words each-other doorstop self-evident',
  'thin-ice': 'no-way-back ballast spring-thaw floorboards standard-bearer ice-hole',
  clockwork: 'errand tick-tock stopped-clock long-stride ratchet qed',
};

test.for(WORLDS)('the solver proves every proof and claim of $id', async (world, { sandbox }) => {
  const { exitCode, stdout } = await sandbox.runPiped(['proofs', 'check', world.id, '--json']);
  const { levels } = JSON.parse(stdout);
  expect(levels).toHaveLength(world.levels.length);
  for (const { id, recorded, claims } of levels) {
    // The Index shows the recorded solution's length as the shortest.
    expect(recorded, id).toMatchObject({ wins: true, shortest: true });
    for (const claim of claims)
      expect(claim, id).toMatchObject({ verdict: 'held', trivial: false });
  }
  expect(exitCode).toBe(0);
});

test('the first world is Primer: at least 12 small, short proofs, each with a lesson', () => {
  expect(PRIMER.id).toBe('primer');
  expect(PRIMER.levels.length).toBeGreaterThanOrEqual(12);
  for (const { id, lesson, hint, solution, width, height } of PRIMER.levels) {
    expect(lesson, id).toBeTruthy();
    expect(lesson.length, id).toBeLessThanOrEqual(MAX_LESSON_LENGTH);
    expect(hint, id).toBeTruthy();
    expect(solution.length, id).toBeLessThanOrEqual(MAX_PRIMER_MOVES);
    expect(width, id).toBeLessThanOrEqual(9);
    expect(height, id).toBeLessThanOrEqual(8);
  }
});

test.for(LATER_WORLDS)('$id has six proofs, each with a claim, and two are long', ({ levels }) => {
  expect(levels).toHaveLength(6);
  for (const { id, mustForm, mustBreak } of levels)
    expect([...mustForm, ...mustBreak], id).not.toEqual([]);
  const longProofs = levels.filter(({ solution }) => solution.length >= LONG_PROOF_MOVES);
  expect(longProofs.length).toBeGreaterThanOrEqual(2);
});

test.for(Object.entries(RELEASED_PROOFS))('%s keeps its released proofs', ([worldId, proofIds]) => {
  const { levels } = WORLDS.find(({ id }) => id === worldId);
  expect(levels.map(({ id }) => id).sort()).toEqual(proofIds.split(' ').sort());
});
