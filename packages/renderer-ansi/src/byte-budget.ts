// The "Effects: Light" setting is for slow connections, so it also limits the bytes sent each
// second: after a large frame, frames are skipped until the average is back within the budget.
import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';

/**
 * The average bytes allowed each tick in an 80×24 window, which is 9.6 kB a second. The target for
 * "Effects: Light" is 12 kB a second, and the difference allows for frames too large to average
 * out.
 */
const BYTES_PER_TICK = 320;
/** However large a frame is, the next frame is sent within this many ticks. */
const MAX_WAIT_TICKS = 4;
/** Up to one tick of unused budget is carried over, so that no fraction of a tick is lost. */
const MIN_WAIT_TICKS = -1;

export interface ByteBudget {
  /** Adds one tick's worth of bytes to the budget. */
  tick(): void;
  /** Records a frame that was sent. The budget grows in proportion to the window's area. */
  spend(byteCount: number, window: { columns: number; rows: number }): void;
  /** Whether the next frame must be skipped. */
  isExceeded(): boolean;
  reset(): void;
}

export function createByteBudget(): ByteBudget {
  let waitTicks = 0;
  return {
    tick() {
      waitTicks = Math.max(MIN_WAIT_TICKS, waitTicks - 1);
    },
    spend(byteCount, { columns, rows }) {
      const areaRatio = (columns * rows) / (MIN_WINDOW_SIZE.columns * MIN_WINDOW_SIZE.rows);
      waitTicks = Math.min(MAX_WAIT_TICKS, waitTicks + byteCount / (BYTES_PER_TICK * areaRatio));
    },
    isExceeded: () => waitTicks > 0,
    reset() {
      waitTicks = 0;
    },
  };
}
