// The solver identifies a state by a key, which lists how the state's piece codes (each piece
// packed into one number by `encodePiece`) differ from the starting board's. A missing code is the
// entry `2 × code`, and an added one is `2 × code + 1`. The entries are sorted, and the gaps
// between them are stored as varints. A key is therefore short, ignores piece ids, and can be
// computed from the parent state's key and one turn's changes.
import type { MutableBoard } from '../board/mutable-board.ts';
import { lookUpChannelAndStep, type CompiledLevel } from '../board/compiled-level.ts';
import {
  encodePiece,
  createBoardPiece,
  FACING_MULTIPLIER,
  decodeFacing,
  decodeNameIndex,
  CODE_NEW_PIECE,
  decodeChannelAndStepIndex,
  type BoardPiece,
} from '../board/board-piece.ts';
import type { ProofState } from '../board/proof-state.ts';
import { MAX_ADDED_PIECES } from '../turn/transform.ts';

const MAX_BYTES_PER_ENTRY = 8;
const MAX_INSERTION_SORT_ENTRIES = 32;

export interface StateKeyCodec {
  /** The buffer that `write` fills. */
  bytes: Uint8Array;
  /** Decodes a key into pieces, and makes that state the parent for later calls to `write`. */
  read(source: Uint8Array, from: number, to: number): BoardPiece[];
  /**
   * Writes the key of a board that is one turn on from the state last passed to `read`. Returns the
   * length in bytes.
   */
  write(board: MutableBoard): number;
}

/**
 * Returns a function that clears the facing from an encoded piece where the facing cannot matter.
 * Facing steers only a MOVE thing that has no loop of moves of its own, and a noun with no word on
 * the board can never be MOVE.
 */
function createFacingMask(compiled: CompiledLevel): (code: number) => number {
  const words = new Set(
    compiled.level.pieces.filter(({ kind }) => kind === 'word').map(({ name }) => name),
  );
  const mayMove = compiled.names.map((name) => words.has('move') && words.has(name));
  return (code) =>
    mayMove[decodeNameIndex(code)] === true &&
    lookUpChannelAndStep(compiled, decodeChannelAndStepIndex(code)).step === null
      ? code
      : code - decodeFacing(code) * FACING_MULTIPLIER;
}

/** The native sort is slow to start, and most turns change only a piece or two. */
function sortEntries(entries: Float64Array, count: number): void {
  if (count > MAX_INSERTION_SORT_ENTRIES) return void entries.subarray(0, count).sort();
  for (let i = 1; i < count; i++) {
    const entry = entries[i] ?? 0;
    let at = i;
    for (; at > 0 && (entries[at - 1] ?? 0) > entry; at--) entries[at] = entries[at - 1] ?? 0;
    entries[at] = entry;
  }
}

/**
 * Merges two sorted lists of entries, each ended by `Infinity`. Removing and adding the same piece
 * cancel out. Returns the number of entries in `merged`.
 */
function mergeEntries(a: Float64Array, b: Float64Array, merged: Float64Array): number {
  for (let inA = 0, inB = 0, count = 0; ;) {
    const entry = ((a[inA] ?? 0) < (b[inB] ?? 0) ? a[inA++] : b[inB++]) ?? Infinity;
    if (entry === Infinity) return count;
    if (count > 0 && (entry & 1) === 1 && merged[count - 1] === entry - 1) count--;
    else merged[count++] = entry;
  }
}

function packEntries(entries: Float64Array, count: number, bytes: Uint8Array): number {
  let length = 0;
  for (let i = 0, last = 0; i < count; i++) {
    let gap = (entries[i] ?? 0) - last;
    last += gap;
    for (; gap >= 128; gap = Math.floor(gap / 128)) bytes[length++] = (gap & 127) | 128;
    bytes[length++] = gap;
  }
  return length;
}

function unpackEntries(bytes: Uint8Array, entries: Float64Array): number {
  let count = 0;
  for (let i = 0, entry = 0, unit = 1; i < bytes.length; i++) {
    const byte = bytes[i] ?? 0;
    entry += (byte & 127) * unit;
    unit = byte < 128 ? 1 : unit * 128;
    if (byte < 128) entries[count++] = entry;
  }
  return count;
}

function applyEntries(start: Float64Array, entries: Float64Array, count: number): BoardPiece[] {
  const pieces: BoardPiece[] = [];
  let next = 0;
  const keepBelow = (code: number): void => {
    while (next < start.length && (start[next] ?? 0) < code)
      pieces.push(createBoardPiece(0, start[next++] ?? 0));
  };
  for (let i = 0; i < count; i++) {
    const entry = entries[i] ?? 0;
    const code = Math.floor(entry / 2);
    keepBelow(code);
    if ((entry & 1) === 0) next++;
    else pieces.push(createBoardPiece(0, code));
  }
  keepBelow(Infinity);
  return pieces;
}

/** The given state, which a search starts from, has the empty key. */
export function createStateKeyCodec({ compiled, pieces }: ProofState): StateKeyCodec {
  const maskFacing = createFacingMask(compiled);
  const start = Float64Array.from(pieces, ({ code }) => maskFacing(code)).sort();
  const maxEntries = 3 * (compiled.level.pieces.length + MAX_ADDED_PIECES);
  const parent = new Float64Array(maxEntries);
  const changes = new Float64Array(maxEntries);
  const child = new Float64Array(maxEntries);
  const bytes = new Uint8Array(maxEntries * MAX_BYTES_PER_ENTRY);
  parent[0] = Infinity;

  return {
    bytes,
    read(source, from, to) {
      const count = unpackEntries(source.subarray(from, to), parent);
      parent[count] = Infinity;
      return applyEntries(start, parent, count);
    },
    write({ changedPieces }) {
      let count = 0;
      for (const piece of changedPieces) {
        if (piece.originalCode !== CODE_NEW_PIECE)
          changes[count++] = 2 * maskFacing(piece.originalCode);
        if (!piece.isRemoved) changes[count++] = 2 * maskFacing(encodePiece(piece)) + 1;
      }
      sortEntries(changes, count);
      changes[count] = Infinity;
      return packEntries(child, mergeEntries(parent, changes, child), bytes);
    },
  };
}
