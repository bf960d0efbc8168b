/** After a stall, more than this many ticks at once would be a jump that nobody could react to. */
const MAX_TICKS_PER_FRAME = 4;

export interface Ticker {
  /** Takes effect at once, even from inside `tick`. */
  stop(): void;
}

export interface TickerOptions {
  ticksPerSecond: number;
  tick(): void;
  /** Called once after each tick, or after each burst of ticks that catches up. */
  frame(): void;
}

export interface Clock {
  /** Never goes back. */
  nowMs(): number;
  /** Returns a function that cancels the call. */
  after(delayMs: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  nowMs: () => performance.now(),
  after(delayMs, call) {
    const timer = setTimeout(call, delayMs);
    return () => clearTimeout(timer);
  },
};

/** The first tick is due at once. Each is timed from the start, so lateness never adds up. */
export function startTicker(options: TickerOptions, clock: Clock = systemClock): Ticker {
  const periodMs = 1000 / options.ticksPerSecond;
  const startMs = clock.nowMs();
  let ticksPassed = 0;
  let running = true;
  let cancel = clock.after(0, wake);

  function wake(): void {
    const ticksDue = Math.floor((clock.nowMs() - startMs) / periodMs) + 1;
    const count = Math.min(ticksDue - ticksPassed, MAX_TICKS_PER_FRAME);
    ticksPassed = ticksDue;
    for (let i = 0; i < count && running; i++) options.tick();
    if (count > 0 && running) options.frame();
    if (!running) return;
    // Timers count whole milliseconds: unless the delay is rounded up, most of them fire early.
    const delayMs = Math.ceil(startMs + ticksPassed * periodMs - clock.nowMs());
    cancel = clock.after(Math.max(1, delayMs), wake);
  }

  return {
    stop() {
      running = false;
      cancel();
    },
  };
}
