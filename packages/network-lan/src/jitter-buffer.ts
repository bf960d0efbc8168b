import { LAN_LIMITS } from './limits.ts';

/**
 * Turns items that are sent once a tick, but arrive unevenly, back into one a tick. It has no set
 * delay. An item that comes late delays those after it, so the buffer grows to fit the jitter. It
 * shrinks by merging items, and so loses none.
 */
export interface JitterBuffer<T> {
  add(item: T): void;
  /** Call it once a tick. Returns `undefined` if the next item is late. */
  take(): T | undefined;
  /** Empties the buffer, and returns its items merged into one. */
  takeAll(): T | undefined;
}

/** `merge` must bound the size of its result, since items may keep coming while none is taken. */
export function createJitterBuffer<T>(merge: (older: T, newer: T) => T): JitterBuffer<T> {
  const items: T[] = [];
  let hasOverflowed = false;
  /** For each tick since the buffer last had nothing to spare: how many items it had to spare. */
  let spareCounts: number[] = [];

  function takeOldest(count: number): T | undefined {
    const taken = items.splice(0, count);
    return taken.length > 0 ? taken.reduce((older, newer) => merge(older, newer)) : undefined;
  }

  function takeAll(): T | undefined {
    hasOverflowed = false;
    spareCounts = [];
    return takeOldest(items.length);
  }

  return {
    add(item) {
      items.push(item);
      if (items.length <= LAN_LIMITS.maxBufferedTicks) return;
      hasOverflowed = true;
      items.unshift(items.splice(0, 2).reduce((older, newer) => merge(older, newer)));
    },
    take() {
      if (hasOverflowed || items.length <= 1) return takeAll();
      spareCounts.push(items.length - 1);
      if (spareCounts.length < LAN_LIMITS.ticksBeforeBufferShrinks) return takeOldest(1);
      return takeOldest(1 + Math.min(...spareCounts.splice(0)));
    },
    takeAll,
  };
}
