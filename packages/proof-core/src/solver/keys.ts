// A state's key is how its pieces' codes differ from the start's: an entry `2 × code` for each that
// is missing and `2 × code + 1` for each that is new, sorted, as the gaps between them in 7-bit
// groups. So it is short, knows nothing of ids, and follows from its parent's and a turn's changes.
import type { Board } from '../board/board.ts';
import { traitOf, type Stage } from '../board/stage.ts';
import {
  codeOf,
  createToken,
  FACING_UNIT,
  facingIn,
  firstCodes,
  nameIn,
  NEW,
  traitIn,
  type Token,
} from '../board/token.ts';
import { GROWTH_LIMIT } from '../turn/transform.ts';

const MAX_BYTES_PER_ENTRY = 8;

export interface Keys {
  /** Where `write` puts a key. */
  bytes: Uint8Array;
  /** Gives the pieces of the state with this key, and makes it the parent of those written next. */
  read(source: Uint8Array, from: number, to: number): Token[];
  /** Writes the key of the board, which a turn has changed from the parent. Gives its length. */
  write(board: Board): number;
}

/** Facing steers only a MOVE thing without steps, and a noun with no word can never be one. */
function createFacingMask(stage: Stage): (code: number) => number {
  const words = new Set(
    stage.level.pieces.filter(({ kind }) => kind === 'word').map(({ name }) => name),
  );
  const mayMove = stage.names.map((name) => words.has('move') && words.has(name));
  return (code) =>
    mayMove[nameIn(code)] === true && traitOf(stage, traitIn(code)).step === null
      ? code
      : code - facingIn(code) * FACING_UNIT;
}

/** Puts an entry in its place among the first `count`, or cancels its opposite. Gives the new count. */
function addEntry(entries: Float64Array, count: number, entry: number): number {
  const opposite = (entry & 1) === 0 ? entry + 1 : entry - 1;
  let at = count;
  while (at > 0 && (entries[at - 1] ?? 0) > Math.max(entry, opposite)) at--;
  if (at > 0 && entries[at - 1] === opposite) {
    for (let i = at; i < count; i++) entries[i - 1] = entries[i] ?? 0;
    return count - 1;
  }
  for (let i = count; i > at; i--) entries[i] = entries[i - 1] ?? 0;
  entries[at] = entry;
  return count + 1;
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

function tokensOf(start: Float64Array, entries: Float64Array, count: number): Token[] {
  const tokens: Token[] = [];
  let next = 0;
  const keepBelow = (code: number): void => {
    while (next < start.length && (start[next] ?? 0) < code)
      tokens.push(createToken(0, start[next++] ?? 0));
  };
  for (let i = 0; i < count; i++) {
    const entry = entries[i] ?? 0;
    const code = Math.floor(entry / 2);
    keepBelow(code);
    if ((entry & 1) === 0) next++;
    else tokens.push(createToken(0, code));
  }
  keepBelow(Infinity);
  return tokens;
}

export function createKeys(stage: Stage): Keys {
  const masked = createFacingMask(stage);
  const start = Float64Array.from(firstCodes(stage), masked).sort();
  const mostEntries = 3 * (start.length + GROWTH_LIMIT);
  const parent = new Float64Array(mostEntries);
  const child = new Float64Array(mostEntries);
  const bytes = new Uint8Array(mostEntries * MAX_BYTES_PER_ENTRY);
  let parentCount = 0;

  return {
    bytes,
    read(source, from, to) {
      parentCount = unpackEntries(source.subarray(from, to), parent);
      return tokensOf(start, parent, parentCount);
    },
    write({ changed }) {
      let count = parentCount;
      for (let i = 0; i < count; i++) child[i] = parent[i] ?? 0;
      for (const token of changed) {
        if (token.before !== NEW) count = addEntry(child, count, 2 * masked(token.before));
        if (!token.gone) count = addEntry(child, count, 2 * masked(codeOf(token)) + 1);
      }
      return packEntries(child, count, bytes);
    },
  };
}
