import { BLANK_FOREGROUND_KEY, type ScreenDiffState } from './diff.ts';

/** Marks the end of a linked list, an empty hash table slot, or a batch that was not found. */
export const NO_INDEX = -1;

/**
 * A frame's changed cells, grouped by colour. A cursor move takes fewer bytes than a colour change,
 * so each colour is set only once. A batch holds, in reading order, the cells with the same
 * background and the same `fgKey` (foreground colour and style flags packed into one number). The
 * lists are linked through typed arrays, so that a frame allocates nothing.
 */
export interface ColorBatches {
  /**
   * For each background, the batch of its blank cells, which may be empty. That batch starts the
   * list of all batches with that background.
   */
  readonly backgrounds: Int32Array;
  backgroundCount: number;
  /** For each batch, the next batch with the same background. */
  readonly nextBatch: Int32Array;
  readonly firstCell: Int32Array;
  /** For each cell, the next cell in its batch. */
  readonly nextCell: Int32Array;
  readonly bg: Int32Array;
  readonly fgKey: Int32Array;
  /** `table` is an open-addressed hash table of batches, and `slot` is each batch's index in it. */
  readonly table: Int32Array;
  readonly slot: Int32Array;
  count: number;
}

export function createColorBatches(cellCount: number): ColorBatches {
  // At worst, each cell needs its own batch and another for its background.
  const maxBatches = cellCount * 2;
  const tableSize = 2 << (32 - Math.clz32(maxBatches));
  return {
    backgrounds: new Int32Array(cellCount),
    backgroundCount: 0,
    nextBatch: new Int32Array(maxBatches),
    firstCell: new Int32Array(maxBatches),
    nextCell: new Int32Array(cellCount),
    bg: new Int32Array(maxBatches),
    fgKey: new Int32Array(maxBatches),
    table: new Int32Array(tableSize).fill(NO_INDEX),
    slot: new Int32Array(maxBatches),
    count: 0,
  };
}

/**
 * Groups the screen's changed cells into batches. It visits them in reverse, so `backgrounds` must
 * be read from its end.
 */
export function sortIntoBatches(batches: ColorBatches, screen: ScreenDiffState): void {
  const { table, slot, firstCell, nextCell } = batches;
  for (let batch = 0; batch < batches.count; batch++) table[slot[batch] ?? 0] = NO_INDEX;
  batches.count = batches.backgroundCount = 0;
  for (let i = screen.changeCount - 1; i >= 0; i--) {
    const cell = screen.changes[i] ?? 0;
    const batch = findOrAddBatch(
      batches,
      screen.bg[cell] ?? 0,
      screen.fgKey[cell] ?? BLANK_FOREGROUND_KEY,
    );
    nextCell[cell] = firstCell[batch] ?? NO_INDEX;
    firstCell[batch] = cell;
  }
}

export function findBatch(batches: ColorBatches, bg: number, fgKey: number): number {
  return batches.table[findSlot(batches, bg, fgKey)] ?? NO_INDEX;
}

function findOrAddBatch(batches: ColorBatches, bg: number, fgKey: number): number {
  const slot = findSlot(batches, bg, fgKey);
  const batch = batches.table[slot] ?? NO_INDEX;
  return batch === NO_INDEX ? addBatch(batches, slot, bg, fgKey) : batch;
}

/** Returns the hash table slot that holds a batch, or the empty slot where it would go. */
function findSlot(batches: ColorBatches, bg: number, fgKey: number): number {
  const { table } = batches;
  const mask = table.length - 1;
  const hash = Math.imul(Math.imul(bg, 0x85ebca6b) ^ fgKey, 0x9e3779b1);
  for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
    const batch = table[slot] ?? NO_INDEX;
    if (batch === NO_INDEX || (batches.bg[batch] === bg && batches.fgKey[batch] === fgKey))
      return slot;
  }
}

function addBatch(batches: ColorBatches, slot: number, bg: number, fgKey: number): number {
  const batch = batches.count++;
  batches.table[slot] = batch;
  batches.slot[batch] = slot;
  batches.bg[batch] = bg;
  batches.fgKey[batch] = fgKey;
  batches.firstCell[batch] = NO_INDEX;
  if (fgKey === BLANK_FOREGROUND_KEY) {
    batches.nextBatch[batch] = NO_INDEX;
    batches.backgrounds[batches.backgroundCount++] = batch;
  } else {
    const blanks = findOrAddBatch(batches, bg, BLANK_FOREGROUND_KEY);
    batches.nextBatch[batch] = batches.nextBatch[blanks] ?? NO_INDEX;
    batches.nextBatch[blanks] = batch;
  }
  return batch;
}
