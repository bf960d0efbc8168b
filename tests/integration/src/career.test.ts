import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { FEATS } from '@void-gladiator/content';
import { expect } from 'vitest';
import { test } from './testing/sandbox.ts';
import { ROOT } from './testing/workspace.ts';

test('career lists every feat, the ranks and the lifetime figures', async ({ sandbox }) => {
  const readCareer = async () => JSON.parse((await sandbox.runPiped(['career', '--json'])).stdout);
  const { feats } = await readCareer();
  expect(feats).toMatchObject(Object.keys(FEATS).map((id) => ({ id, earned: false })));

  const fixture = join(ROOT, 'packages/persistence/fixtures/v1/career');
  cpSync(fixture, join(sandbox.dataFolder, 'career'), { recursive: true });
  expect(await readCareer()).toMatchObject({ ranks: { secutor: 1 }, lifetime: { runs: 7 } });
  const { stdout } = await sandbox.runPiped(['career']);
  expect(stdout).toMatch(/Feats: 2 of[^]*Blooded +earned[^]*Bonfire +7 of[^]*Secutor +I\n/);
});

test('the rank and the pool each change a run, and rank 0 with every card does not', async ({
  sandbox,
}) => {
  async function hashWith(...flags) {
    const { stdout } = await sandbox.runPiped([
      'simulate',
      '--runs=1',
      '--bot=idle',
      '--json',
      ...flags,
    ]);
    return JSON.parse(stdout).runs[0].hash;
  }
  const plain = await hashWith();
  expect(await hashWith('--rank=0', '--pool=all')).toBe(plain);
  expect(await hashWith('--rank=10')).not.toBe(plain);
  expect(await hashWith('--pool=starter')).not.toBe(plain);
});

test.for([
  ['play --rank 11', 'from 0 to 10'],
  ['play --mode daily --rank 1', 'same for everyone'],
  ['simulate --mode blitz --rank 1', 'has no ranks'],
  ['play --seed sand --pool some', 'Give all, starter'],
  ['play --pool starter', 'needs --seed'],
])('%s is wrong usage', async ([line, message], { sandbox }) => {
  const { exitCode, stderr } = await sandbox.runPiped(line.split(' '));
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});
