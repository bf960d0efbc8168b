import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { sleepSync } from './sleep-sync.ts';

/** `discardInput` stops once no input has arrived for this long. */
const INPUT_QUIET_MS = 50;
const MAX_DISCARD_MS = 400;
const POLL_INTERVAL_MS = 5;

/** Direct access to the terminal, bypassing Node's streams. */
export interface TtyDevice {
  /** Returns how many bytes the terminal accepted, which is 0 while its buffer is full. */
  write(bytes: Uint8Array): number;
  /** Discards input until it stops arriving, so that a key release does not reach the shell. */
  discardInput(): void;
  close(): void;
}

/**
 * `process.stdout` blocks the event loop while a terminal is stalled, and making it non-blocking
 * would do the same to the parent shell. So this opens the terminal a second time, in non-blocking
 * mode. Where there is no `/dev/tty`, it falls back to `process.stdout`.
 */
export function openTtyDevice(onDisconnect: () => void): TtyDevice {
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
        onDisconnect();
        return bytes.length;
      }
    },
    discardInput: () => discardInput(fd),
    close: () => closeSync(fd),
  };
}

const blockingStdout: TtyDevice = {
  write(bytes) {
    process.stdout.write(Buffer.from(bytes));
    return bytes.length;
  },
  discardInput() {},
  close() {},
};

function discardInput(fd: number): void {
  const buffer = new Uint8Array(4096);
  const startMs = performance.now();
  let lastInputMs = startMs;
  for (let nowMs = startMs; nowMs - startMs < MAX_DISCARD_MS; nowMs = performance.now()) {
    try {
      if (readSync(fd, buffer) === 0) return;
      lastInputMs = nowMs;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      if (nowMs - lastInputMs >= INPUT_QUIET_MS) return;
      sleepSync(POLL_INTERVAL_MS);
    }
  }
}
