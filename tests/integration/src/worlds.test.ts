import { builtInPacks } from '@void-gladiator/proof-core';
import { expect } from 'vitest';
import { test } from './testing/computer.ts';
import { KEY } from './testing/player.ts';

const LONG_PROOF_MOVES = 20;

test.for(builtInPacks().map(({ id }) => id))(
  'the solver proves the six proofs of %s, and every claim',
  async (world, { computer }) => {
    const { exitCode, stdout } = await computer.pipe(['proofs', 'check', world, '--json']);
    const { levels } = JSON.parse(stdout);
    expect(levels).toHaveLength(6);
    for (const { id, recorded, claims } of levels) {
      // The Index shows the recorded solution's length as the shortest.
      expect(recorded, id).toMatchObject({ wins: true, shortest: true });
      expect(claims, id).not.toEqual([]);
      for (const claim of claims)
        expect(claim, id).toMatchObject({ verdict: 'held', trivial: false });
    }
    const long = levels.filter(({ shortest }) => shortest >= LONG_PROOF_MOVES);
    expect(long.length).toBeGreaterThanOrEqual(2);
    expect(exitCode).toBe(0);
  },
);

test('Ctrl-C stops the solver', async ({ computer }) => {
  const solver = computer.launch(['proofs', 'check']);
  await solver.sees('Searching');
  solver.type(KEY.ctrlC);
  expect(await solver.exit()).toBe(130);
  expect(solver.output()).not.toContain('levels proven');
});
