/** Monotonic time and timers. Portable code is handed one, so tests can control time. */
export interface Clock {
  /** The time in milliseconds since an arbitrary start. It never decreases. */
  nowMs(): number;
  /** Calls `callback` once, after the delay. Returns a function that cancels the timer. */
  after(delayMs: number, callback: () => void): () => void;
}
