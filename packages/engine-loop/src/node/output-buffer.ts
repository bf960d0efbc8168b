import { sleepSync } from './sleep-sync.ts';

const ESC = 0x1b;
/**
 * A write that the terminal did not fully accept is retried sooner than the next tick, since a
 * terminal's buffer can be far smaller than a frame.
 */
const MIN_RETRY_MS = 1;
const MAX_RETRY_MS = 32;

/**
 * Holds output that the terminal has not yet accepted, so a slow terminal never blocks the game.
 */
export interface OutputBuffer {
  /**
   * Sends the frame that `draw` returns. If earlier output is still pending, `draw` is not called.
   */
  flush(draw: () => Uint8Array): void;
  /** Sends text after any pending output. */
  send(text: string): void;
  /** Drops pending output, and blocks until the text is sent. Returns false if that times out. */
  sendFinal(text: string, timeoutMs: number): boolean;
}

/** `write` must not block, and must return how many bytes it wrote. */
export function createOutputBuffer(write: (bytes: Uint8Array) => number): OutputBuffer {
  let pending: Uint8Array = new Uint8Array(0);
  let retryTimer: NodeJS.Timeout | undefined;

  function drain(): boolean {
    while (pending.length > 0) {
      const written = write(pending);
      if (written === 0) return false;
      pending = pending.subarray(written);
    }
    return true;
  }

  function drainOrRetry(delayMs = MIN_RETRY_MS): boolean {
    clearTimeout(retryTimer);
    const lengthBefore = pending.length;
    if (drain()) return true;
    const nextMs = pending.length < lengthBefore ? MIN_RETRY_MS : delayMs;
    retryTimer = setTimeout(drainOrRetry, nextMs, Math.min(nextMs * 2, MAX_RETRY_MS)).unref();
    return false;
  }

  return {
    flush(draw) {
      if (!drain()) return;
      pending = draw();
      // The unsent bytes are copied, since the caller may reuse its buffer.
      if (!drainOrRetry()) pending = new Uint8Array(pending);
    },
    send(text) {
      pending = Buffer.concat([pending, Buffer.from(text)]);
      drainOrRetry();
    },
    sendFinal(text, timeoutMs) {
      clearTimeout(retryTimer);
      // A half-sent escape sequence or character is finished first, or it would corrupt the text.
      const boundary = pending.indexOf(ESC);
      const tail = boundary === -1 ? pending : pending.subarray(0, boundary);
      pending = Buffer.concat([tail, Buffer.from(text)]);
      const deadlineMs = performance.now() + timeoutMs;
      while (!drain()) {
        if (performance.now() >= deadlineMs) return false;
        sleepSync(MIN_RETRY_MS);
      }
      return true;
    },
  };
}
