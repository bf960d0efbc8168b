import { createManualClock } from '@void-gladiator/shared/testing';
import { expect, test, vi } from 'vitest';
import { startExportJob } from './export-job.ts';

const STEPS = 10;

/** Each step takes `stepMs` on the clock, and gives one byte. */
async function startJob({ stepMs = 8, file: changes, loadSteps } = {}) {
  const clock = createManualClock();
  const file = { write: vi.fn(), finish: vi.fn(() => 'Saved'), discard: vi.fn(), ...changes };
  function* generate() {
    for (let step = 1; step <= STEPS; step++) {
      clock.advance(stepMs);
      yield { bytes: Uint8Array.of(step), progress: step / STEPS };
    }
  }
  const platform = { clock, createExportFile: () => file };
  const job = startExportJob(platform, 'run.gif', loadSteps ?? (async () => generate()));
  await Promise.resolve();
  function tick() {
    clock.advance(10);
    job.advance();
  }
  return { job, file, tick };
}

test('it runs a few steps in each tick, and writes them all in order', async () => {
  const { job, file, tick } = await startJob();
  tick();
  expect(job.status()).toEqual({ type: 'working', progress: 0.3 });
  for (let i = 0; i < 5; i++) tick();
  expect(job.status()).toEqual({ type: 'done', message: 'Saved' });
  expect(file.write.mock.calls.map(([bytes]) => bytes[0])).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(file.finish).toHaveBeenCalledOnce();
});

test('ticks that catch up after a slow step start no more steps', async () => {
  const { job, tick } = await startJob({ stepMs: 200 });
  tick();
  job.advance();
  job.advance();
  expect(job.status().progress).toBe(0.1);
});

test('stopping discards the file', async () => {
  const { job, file, tick } = await startJob();
  tick();
  job.stop();
  for (let i = 0; i < 5; i++) tick();
  expect(job.status().type).toBe('stopped');
  expect(file.discard).toHaveBeenCalledOnce();
  expect(file.finish).not.toHaveBeenCalled();
});

const fail = () => {
  throw new Error('the disk is full.');
};

test.for([
  ['writing', { file: { write: fail } }],
  ['finishing', { file: { finish: fail } }],
  ['loading', { loadSteps: async () => fail() }],
])('a failure in %s is shown with its cause', async ([, options]) => {
  const { job, tick } = await startJob(options);
  for (let i = 0; i < 5; i++) tick();
  expect(job.status()).toEqual({ type: 'failed', message: 'No file was made: the disk is full.' });
});
