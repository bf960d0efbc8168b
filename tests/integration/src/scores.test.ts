import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '@void-gladiator/persistence';
import { createFileStorage, randomUuid } from '@void-gladiator/persistence/node';
import { expect } from 'vitest';
import { test } from './testing/sandbox.ts';
import { ROOT } from './testing/workspace.ts';

/** A run that was left at 100 points, continued, and left again at 10. */
const CONTINUED_RUN = join(ROOT, 'packages/persistence/fixtures/v1-continued');

test('scores lists the result behind a best, however many runs follow it', async ({ sandbox }) => {
  cpSync(CONTINUED_RUN, sandbox.dataFolder, { recursive: true });
  const scores = async () => (await sandbox.runPiped(['scores'])).stdout;
  expect(await scores()).toMatch(
    /Latest runs[^]* 10 .*\(old rules, continued\).*\n +100 .*continued later/,
  );
  const { recent } = await sandbox.readScores();
  expect(recent).toMatchObject([{ continued: true }, { score: 100, continuedLater: true }]);

  const options = { notify: expect.fail, freshId: randomUuid, now: () => new Date() };
  const store = openStore(createFileStorage(sandbox.dataFolder), options);
  for (let run = 0; run < 10; run++) store.addRun({ ...recent[0], id: `${run}` });
  expect(await scores()).toMatch(/Earlier runs that hold a best[^]*\n +100 .*continued later/);
});

test('scores lists co-op apart from solo runs', async ({ sandbox }) => {
  const fixture = join(ROOT, 'packages/persistence/fixtures/v1/coop-matches');
  cpSync(fixture, join(sandbox.dataFolder, 'coop-matches'), { recursive: true });
  expect((await sandbox.runPiped(['scores'])).stdout).toMatch(
    /No solo runs[^]*Best in co-op[^]*48,210 +12 [^]*Latest co-op[^]*a Hound +Net, Trident/,
  );
  expect(await sandbox.readScores()).toMatchObject({
    bests: [],
    recent: [],
    coop: { bests: [{ playerCount: 2, scoreMatch: { score: 48_210 } }], recent: [{ wave: 12 }] },
  });
});
