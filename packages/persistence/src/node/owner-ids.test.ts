import { spawn } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { copyV1Fixtures, openTempStore } from '../testing/temp-store.ts';
import { findOwnerId } from './owner-ids.ts';

const HOUR_MS = 3_600_000;

/** Starts a process that waits, with `name` in its command line, and returns its process id. */
function startProcess(name) {
  const child = spawn('sh', ['-c', 'read line', name]);
  onTestFinished(() => child.kill());
  return child.pid;
}

function isLockedBy(ownerId) {
  const folder = copyV1Fixtures();

  renameSync(join(folder, 'saved/third.json'), join(folder, `saved/third.${ownerId}.json`));
  return openTempStore(folder).store.savedRuns.claim('third') === null;
}

test('a run is free when its game’s process id has gone to a later process', () => {
  const pid = startProcess('void-gladiator');
  const earlierGame = findOwnerId(process.pid) - process.pid + pid;
  expect([isLockedBy(earlierGame), isLockedBy(findOwnerId(pid))]).toEqual([false, true]);
});

test.each([
  ['/usr/bin/void-gladiator', true],
  ['dist/void-gladiator.js', true],
  ['an-editor', false],
])('a file that release 0.1.0 named after the process id of %s is locked: %s', (name, locked) => {
  expect(isLockedBy(startProcess(name))).toBe(locked);
});

test.each([-1, 1, 24 * 365])(
  'a run in play stays locked when the clock jumps %i hours',
  (hours) => {
    const pid = startProcess('void-gladiator');
    const ownerId = findOwnerId(pid);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + hours * HOUR_MS);
    onTestFinished(() => clock.mockRestore());
    expect([isLockedBy(ownerId), isLockedBy(pid)]).toEqual([true, true]);
  },
);

test.runIf(existsSync('/bin/ps'))(
  'where there is no /proc, ps tells a running game from one that has gone',
  () => {
    const pid = startProcess('void-gladiator');
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
    onTestFinished(() => platform.mockRestore());
    const owners = [findOwnerId(pid), pid, startProcess('an-editor'), 9_999_999];
    expect(owners.map(isLockedBy)).toEqual([true, true, false, false]);
  },
);

test('a run stays locked if its process runs and cannot be looked up', () => {
  const ownerId = findOwnerId(startProcess('void-gladiator'));
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  const execFileSync = () => expect.fail('ps cannot start');
  vi.spyOn(process, 'getBuiltinModule').mockReturnValue({ execFileSync });
  expect(isLockedBy(ownerId)).toBe(true);
});
