// Makes Node's own file calls fail, under the real `createFileStorage`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { vi } from 'vitest';

const diskError = (code) => Object.assign(new Error(`${code}: test fault`), { code });

const throwing = (code) => () => {
  throw diskError(code);
};

const isWriting = (_, flags = 'r') => flags !== 'r';

/** Stores half of the bytes and returns that count, as a disk does when it fills up. */
const writeHalf = (write, descriptor, bytes, offset = 0, length = bytes.length - offset) =>
  write(descriptor, bytes, offset, Math.floor(length / 2));

/**
 * Each way in which a step of a write can fail. `fail` replaces one call of the function `call`,
 * and `thereafter` replaces every later one.
 */
export const DISK_FAULTS = {
  'a failure to create a folder': { call: 'mkdirSync', fail: throwing('ENOSPC') },
  'a failure to create a file': { call: 'openSync', when: isWriting, fail: throwing('ENOSPC') },
  'no space': { call: 'writeSync', fail: throwing('ENOSPC'), thereafter: throwing('ENOSPC') },
  'a short write': { call: 'writeSync', fail: writeHalf, thereafter: throwing('ENOSPC') },
  'a failed flush': { call: 'fsyncSync', fail: throwing('EIO') },
  'a failed flush in the background': {
    call: 'fsync',
    fail: (_, __, callback) => callback(diskError('EIO')),
  },
  'a failed rename': { call: 'renameSync', fail: throwing('EIO') },
  'a failed deletion': { call: 'unlinkSync', fail: throwing('EIO') },
};

/**
 * Runs `action`, and waits for its background flushes. The first `skipped` calls that the fault
 * applies to succeed, and the next one fails. Returns whether `action` got that far.
 */
export async function runWithDiskFault(fault, skipped, action) {
  const { call, when = () => true, fail, thereafter } = fault;
  const { [call]: real, open, close } = fs;
  let calls = 0;
  let flushes = 0;
  const endingFlush = (callback, isEnd) => (error, result) => {
    callback(error, result);
    if (isEnd(error)) flushes--;
  };
  const spies = [
    vi.spyOn(fs, call).mockImplementation((...args) => {
      if (!when(...args) || calls++ < skipped) return real(...args);
      const replacement = calls === skipped + 1 ? fail : thereafter;
      return replacement ? replacement(real, ...args) : real(...args);
    }),
    vi.spyOn(fs, 'open').mockImplementation((file, flags, callback) => {
      flushes++;
      open(file, flags, endingFlush(callback, Boolean));
    }),
    vi.spyOn(fs, 'close').mockImplementation((descriptor, callback) => {
      close(
        descriptor,
        endingFlush(callback, () => true),
      );
    }),
  ];
  syncBuiltinESMExports();
  try {
    action();
    while (flushes > 0) await new Promise(setImmediate);
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
  return calls > skipped;
}
