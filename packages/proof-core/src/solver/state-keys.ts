// The solver identifies a state by a key, which lists how the state's piece codes (each piece
// packed into one number by `encodePiece`) differ from the starting board's. A missing code is the
// entry `2 × code`, and an added one is `2 × code + 1`. The entries are sorted, and the gaps
// between them are stored as varints. A key is therefore short, ignores piece ids, and can be
// computed from the parent state's key and one turn's changes. The mechanics' state follows.
import type { MutableBoard, Position } from '../board/mutable-board.ts';
import {
  encodePiece,
  createBoardPiece,
  CODE_NEW_PIECE,
  type BoardPiece,
} from '../board/board-piece.ts';
import type { ProofState } from '../board/proof-state.ts';
import { MAX_ADDED_PIECES } from '../turn/add-piece.ts';
import { createFacingMask } from './facing-mask.ts';
import { createMechanicStateSuffixes } from './mechanic-state-suffixes.ts';

const MAX_BYTES_PER_ENTRY = 8;
const MAX_INSERTION_SORT_ENTRIES = 32;

export interface StateKeyCodec {
  /** The buffer that `write` fills. */
  bytes: Uint8Array;
  /** Decodes a key, and makes that state the parent for later calls to `write`. */
  read(source: Uint8Array, from: number, to: number): Position;
  /**
   * Writes the key of a board that is one turn on from the state last passed to `read`. Returns the
   * length in bytes.
   */
  write(board: MutableBoard): number;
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

function unpackEntries(bytes: Uint8Array, from: number, to: number, entries: Float64Array): number {
  let count = 0;
  for (let i = from, entry = 0, unit = 1; i < to; i++) {
    const byte = bytes[i] ?? 0;
    entry += (byte & 127) * unit;
    unit = byte < 128 ? 1 : unit * 128;
    if (byte < 128) entries[count++] = entry;
  }
  return count;
}

/**
 * The starting board's pieces are reused, as the solver reverts each turn that it plays on them.
 * Ids are negative, so that they differ from those of the pieces that a turn adds.
 */
function applyEntries(
  startCodes: Float64Array,
  startPieces: readonly BoardPiece[],
  entries: Float64Array,
): BoardPiece[] {
  const pieces: BoardPiece[] = [];
  for (let i = 0, next = 0; ; i++) {
    const entry = entries[i] ?? Infinity;
    const code = Math.floor(entry / 2);
    for (; next < startPieces.length && (startCodes[next] ?? 0) < code; next++)
      pieces.push(startPieces[next] as BoardPiece);
    if (entry === Infinity) return pieces;
    if ((entry & 1) === 0) next++;
    else pieces.push(createBoardPiece(-1 - startPieces.length - i, code));
  }
}

/** The given state, which a search starts from, is what the empty key reads as. */
export function createStateKeyCodec(start: ProofState): StateKeyCodec {
  const maskFacing = createFacingMask(start.compiled);
  const startCodes = Float64Array.from(start.pieces, ({ code }) => maskFacing(code)).sort();
  const startPieces = Array.from(startCodes, (code, i) => createBoardPiece(-1 - i, code));
  const suffixes = createMechanicStateSuffixes(start.mechanicStates);
  const maxEntries = 3 * (start.compiled.level.pieces.length + MAX_ADDED_PIECES);
  const parent = new Float64Array(maxEntries);
  const changes = new Float64Array(maxEntries);
  const child = new Float64Array(maxEntries);
  const bytes = new Uint8Array(maxEntries * MAX_BYTES_PER_ENTRY + suffixes.length);
  parent[0] = Infinity;

  return {
    bytes,
    read(source, from, to) {
      const end = Math.max(from, to - suffixes.length);
      parent[unpackEntries(source, from, end, parent)] = Infinity;
      return {
        pieces: applyEntries(startCodes, startPieces, parent),
        mechanicStates: end === to ? start.mechanicStates : suffixes.read(source, end),
      };
    },
    write({ changedPieces, mechanicStates }) {
      let count = 0;
      for (const piece of changedPieces) {
        if (piece.originalCode !== CODE_NEW_PIECE)
          changes[count++] = 2 * maskFacing(piece.originalCode);
        if (!piece.isRemoved) changes[count++] = 2 * maskFacing(encodePiece(piece)) + 1;
      }
      sortEntries(changes, count);
      changes[count] = Infinity;
      const length = packEntries(child, mergeEntries(parent, changes, child), bytes);
      if (suffixes.length > 0) suffixes.write(mechanicStates, bytes, length);
      return length + suffixes.length;
    },
  };
}
