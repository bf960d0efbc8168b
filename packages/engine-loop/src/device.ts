import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { sleepSync } from './sleep.ts';

const QUIET_MS = 50;
const MAX_DISCARD_MS = 400;
const POLL_MS = 5;

/** The terminal itself, below Node's streams. */
export interface Device {
  /** Returns how many bytes were taken: none, when the terminal is behind. */
  write(bytes: Uint8Array): number;
  /** Throws input away until it goes quiet, so that a key's release does not reach the shell. */
  discardInput(): void;
  close(): void;
}

/**
 * `process.stdout` blocks the event loop while a terminal is stalled, and making it non-blocking
 * would do the same to the parent shell. So the terminal is opened a second time, where it can be.
 */
export function openDevice(onGone: () => void): Device {
  let fd: number;
  try {
    fd = openSync('/dev/tty', constants.O_RDWR | constants.O_NONBLOCK);
  } catch {
    return blockingStdout;
  }
  return {
    write(bytes) {
      try {
        return writeSync(fd, bytes);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return 0;
        onGone();
        return bytes.length;
      }
    },
    discardInput: () => discardInput(fd),
    close: () => closeSync(fd),
  };
}

const blockingStdout: Device = {
  write(bytes) {
    process.stdout.write(Buffer.from(bytes));
    return bytes.length;
  },
  discardInput() {},
  close() {},
};

function discardInput(fd: number): void {
  const scrap = new Uint8Array(4096);
  const startMs = performance.now();
  let heardMs = startMs;
  for (let nowMs = startMs; nowMs - startMs < MAX_DISCARD_MS; nowMs = performance.now()) {
    try {
      if (readSync(fd, scrap) === 0) return;
      heardMs = nowMs;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      if (nowMs - heardMs >= QUIET_MS) return;
      sleepSync(POLL_MS);
    }
  }
}
