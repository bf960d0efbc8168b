import { sleepSync } from './sleep.ts';

const ESC = 0x1b;
/** A terminal's buffer can be far smaller than a frame, so the rest cannot wait for a tick. */
const SOONEST_RETRY_MS = 1;
const LATEST_RETRY_MS = 32;

/** Holds what the terminal has not yet taken, so that a slow one never blocks the game. */
export interface Outbox {
  /** Sends a frame, unless bytes are still waiting: then `draw` is not called. */
  flush(draw: () => Uint8Array): void;
  /** Sends text after whatever is waiting. */
  send(text: string): void;
  /** Sends text in place of whatever is waiting, and blocks until it is taken (true) or time is up. */
  sendLast(text: string, patienceMs: number): boolean;
}

/** `write` never blocks, and returns how many bytes it took. */
export function createOutbox(write: (bytes: Uint8Array) => number): Outbox {
  let waiting: Uint8Array = new Uint8Array(0);
  let retry: NodeJS.Timeout | undefined;

  function drain(): boolean {
    while (waiting.length > 0) {
      const taken = write(waiting);
      if (taken === 0) return false;
      waiting = waiting.subarray(taken);
    }
    return true;
  }

  function drainOrRetry(delayMs = SOONEST_RETRY_MS): boolean {
    clearTimeout(retry);
    const before = waiting.length;
    if (drain()) return true;
    const nextMs = waiting.length < before ? SOONEST_RETRY_MS : delayMs;
    retry = setTimeout(drainOrRetry, nextMs, Math.min(nextMs * 2, LATEST_RETRY_MS)).unref();
    return false;
  }

  return {
    flush(draw) {
      if (!drain()) return;
      waiting = draw();
      // The caller may reuse its buffer.
      if (!drainOrRetry()) waiting = new Uint8Array(waiting);
    },
    send(text) {
      waiting = Buffer.concat([waiting, Buffer.from(text)]);
      drainOrRetry();
    },
    sendLast(text, patienceMs) {
      clearTimeout(retry);
      // Finish the sequence or character that was cut in two, or it would swallow what follows.
      const boundary = waiting.indexOf(ESC);
      const tail = boundary === -1 ? waiting : waiting.subarray(0, boundary);
      waiting = Buffer.concat([tail, Buffer.from(text)]);
      const deadlineMs = performance.now() + patienceMs;
      while (!drain()) {
        if (performance.now() >= deadlineMs) return false;
        sleepSync(SOONEST_RETRY_MS);
      }
      return true;
    },
  };
}
