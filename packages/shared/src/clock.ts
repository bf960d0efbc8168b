/** Monotonic time and timers. Portable code is handed one, so tests can control time. */
export interface Clock {
  /** Never decreases. */
  nowMs(): number;
  /** Calls `call` once, after the delay. Returns a function that cancels it. */
  after(delayMs: number, call: () => void): () => void;
}
