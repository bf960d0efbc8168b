import { test } from '@void-gladiator/integration/testing';
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { expect } from 'vitest';

const LONG_PROOF_MOVES = 20;

test.for(loadBuiltInPacks().map(({ id }) => id))(
  'the solver proves the six proofs of %s, and every claim',
  async (world, { sandbox }) => {
    const { exitCode, stdout } = await sandbox.runPiped(['proofs', 'check', world, '--json']);
    const { levels } = JSON.parse(stdout);
    expect(levels).toHaveLength(6);
    for (const { id, recorded, claims } of levels) {
      // The Index shows the recorded solution's length as the shortest.
      expect(recorded, id).toMatchObject({ wins: true, shortest: true });
      expect(claims, id).not.toEqual([]);
      for (const claim of claims)
        expect(claim, id).toMatchObject({ verdict: 'held', trivial: false });
    }
    const longProofs = levels.filter(({ shortest }) => shortest >= LONG_PROOF_MOVES);
    expect(longProofs.length).toBeGreaterThanOrEqual(2);
    expect(exitCode).toBe(0);
  },
);
