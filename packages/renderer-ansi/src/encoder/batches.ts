import { BLANK, type Screen } from './diff.ts';

/** Ends a list. */
export const NONE = -1;

/**
 * A frame's changed cells, sorted by colour: a cursor move is shorter than a change of ink, so each
 * colour is set once. A batch is the cells of one background and one stroke, in reading order. The
 * lists are linked through typed arrays, so that a frame allocates nothing.
 */
export interface Batches {
  /** One batch for each background: its blanks, which may be none. It heads that one's strokes. */
  readonly backgrounds: Int32Array;
  backgroundCount: number;
  /** By batch: the next batch on the same background. */
  readonly nextBatch: Int32Array;
  readonly firstCell: Int32Array;
  /** By cell: the next cell of its batch. */
  readonly nextCell: Int32Array;
  readonly bg: Int32Array;
  readonly stroke: Int32Array;
  /** An open-addressed hash table of batches, and where each batch sits in it. */
  readonly table: Int32Array;
  readonly slot: Int32Array;
  count: number;
}

export function createBatches(cellCount: number): Batches {
  // At worst each cell brings a batch of its own and one for its background.
  const most = cellCount * 2;
  const tableSize = 2 << (32 - Math.clz32(most));
  return {
    backgrounds: new Int32Array(cellCount),
    backgroundCount: 0,
    nextBatch: new Int32Array(most),
    firstCell: new Int32Array(most),
    nextCell: new Int32Array(cellCount),
    bg: new Int32Array(most),
    stroke: new Int32Array(most),
    table: new Int32Array(tableSize).fill(NONE),
    slot: new Int32Array(most),
    count: 0,
  };
}

/** Goes through the changes backwards, so `backgrounds` is to be read from its end. */
export function sortIntoBatches(batches: Batches, screen: Screen): void {
  const { table, slot, firstCell, nextCell } = batches;
  for (let batch = 0; batch < batches.count; batch++) table[slot[batch] ?? 0] = NONE;
  batches.count = batches.backgroundCount = 0;
  for (let i = screen.changeCount - 1; i >= 0; i--) {
    const cell = screen.changes[i] ?? 0;
    const batch = batchFor(batches, screen.bg[cell] ?? 0, screen.stroke[cell] ?? BLANK);
    nextCell[cell] = firstCell[batch] ?? NONE;
    firstCell[batch] = cell;
  }
}

export function findBatch(batches: Batches, bg: number, stroke: number): number {
  return batches.table[slotOf(batches, bg, stroke)] ?? NONE;
}

function batchFor(batches: Batches, bg: number, stroke: number): number {
  const slot = slotOf(batches, bg, stroke);
  const batch = batches.table[slot] ?? NONE;
  return batch === NONE ? addBatch(batches, slot, bg, stroke) : batch;
}

/** Where the batch is in the table, or where it would go. */
function slotOf(batches: Batches, bg: number, stroke: number): number {
  const { table } = batches;
  const mask = table.length - 1;
  const hash = Math.imul(Math.imul(bg, 0x85ebca6b) ^ stroke, 0x9e3779b1);
  for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
    const batch = table[slot] ?? NONE;
    if (batch === NONE || (batches.bg[batch] === bg && batches.stroke[batch] === stroke))
      return slot;
  }
}

function addBatch(batches: Batches, slot: number, bg: number, stroke: number): number {
  const batch = batches.count++;
  batches.table[slot] = batch;
  batches.slot[batch] = slot;
  batches.bg[batch] = bg;
  batches.stroke[batch] = stroke;
  batches.firstCell[batch] = NONE;
  if (stroke === BLANK) {
    batches.nextBatch[batch] = NONE;
    batches.backgrounds[batches.backgroundCount++] = batch;
  } else {
    const blanks = batchFor(batches, bg, BLANK);
    batches.nextBatch[batch] = batches.nextBatch[blanks] ?? NONE;
    batches.nextBatch[blanks] = batch;
  }
  return batch;
}
