import type { Clock } from '@void-gladiator/shared';

/**
 * Ticks missed in a stall beyond this many are dropped, since no player could react to the jump.
 */
const MAX_TICKS_PER_FRAME = 4;

export interface Ticker {
  /** Stops the ticker immediately, even when called from inside `tick`. */
  stop(): void;
}

export interface TickerOptions {
  ticksPerSecond: number;
  tick(): void;
  /** Draws a frame. It is called after each tick, or once after several ticks that catch up. */
  frame(): void;
}

/**
 * Calls `tick` at a fixed rate, starting immediately. Every tick is timed from the start, so late
 * timers cause no drift.
 */
export function startTicker(options: TickerOptions, clock: Clock): Ticker {
  const periodMs = 1000 / options.ticksPerSecond;
  const startMs = clock.nowMs();
  let ticksPassed = 0;
  let isRunning = true;
  let cancel = clock.after(0, runDueTicks);

  function runDueTicks(): void {
    const ticksDue = Math.floor((clock.nowMs() - startMs) / periodMs) + 1;
    const count = Math.min(ticksDue - ticksPassed, MAX_TICKS_PER_FRAME);
    ticksPassed = ticksDue;
    for (let i = 0; i < count && isRunning; i++) options.tick();
    if (count > 0 && isRunning) options.frame();
    if (!isRunning) return;
    // Timers count whole milliseconds: unless the delay is rounded up, most of them fire early.
    const delayMs = Math.ceil(startMs + ticksPassed * periodMs - clock.nowMs());
    cancel = clock.after(Math.max(1, delayMs), runDueTicks);
  }

  return {
    stop() {
      isRunning = false;
      cancel();
    },
  };
}
