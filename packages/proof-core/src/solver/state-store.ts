// Stores every state that a search has found, numbered from 0. A state's key is the short string of
// bytes that identifies its board (see state-keys.ts). One buffer holds the keys end to end,
// another holds a small record for each state, and an open-addressed hash table finds a state by
// its key.
import { MOVES, type Move } from '../words-and-moves.ts';

export interface StateStore {
  count: number;
  keys: Uint8Array;
  /** `RECORD_SIZE` numbers for each state. */
  records: Int32Array;
  /** The hash table: pairs of a key's hash and its state's number plus 1. At most half full. */
  slots: Int32Array;
}

const KEY_END = 0;
/** The record field that holds the parent state and the move from it. See `encodeParentAndMove`. */
const ORIGIN = 1;
const RECORD_SIZE = 2;

/** These limits keep a record's fields within 32 bits, and the keys within about 1 GB. */
const MAX_STATES = 100_000_000;
const MAX_KEY_BYTES = 1 << 30;

export const createStateStore = (): StateStore => ({
  count: 0,
  keys: new Uint8Array(1 << 12),
  records: new Int32Array(1 << 8),
  slots: new Int32Array(1 << 9),
});

export const keyEndOffset = ({ records }: StateStore, state: number): number =>
  state < 0 ? 0 : (records[state * RECORD_SIZE + KEY_END] ?? 0);

export const hasRoomForState = (store: StateStore, keyLength: number): boolean =>
  store.count < MAX_STATES && keyEndOffset(store, store.count - 1) + keyLength <= MAX_KEY_BYTES;

export function hashKey(key: Uint8Array, length: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (key[i] ?? 0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

function isKeyOf(store: StateStore, state: number, key: Uint8Array, length: number): boolean {
  const from = keyEndOffset(store, state - 1);
  if (keyEndOffset(store, state) - from !== length) return false;
  for (let i = 0; i < length; i++) if (store.keys[from + i] !== key[i]) return false;
  return true;
}

export function hasState(
  store: StateStore,
  key: Uint8Array,
  length: number,
  hash: number,
): boolean {
  const { slots } = store;
  const mask = slots.length - 2;
  for (let at = (hash << 1) & mask; slots[at + 1] !== 0; at = (at + 2) & mask) {
    if (slots[at] === hash && isKeyOf(store, (slots[at + 1] ?? 0) - 1, key, length)) return true;
  }
  return false;
}

function insertSlot(slots: Int32Array, hash: number, entry: number): void {
  const mask = slots.length - 2;
  let at = (hash << 1) & mask;
  while (slots[at + 1] !== 0) at = (at + 2) & mask;
  slots[at] = hash;
  slots[at + 1] = entry;
}

function growIfFull(store: StateStore, keyBytes: number): void {
  const { keys, records, slots, count } = store;
  if (keyBytes > keys.length) {
    store.keys = new Uint8Array(Math.min(2 * keyBytes, MAX_KEY_BYTES));
    store.keys.set(keys);
  }
  if (count * RECORD_SIZE === records.length) {
    store.records = new Int32Array(2 * records.length);
    store.records.set(records);
  }
  if (count * 4 === slots.length) {
    store.slots = new Int32Array(2 * slots.length);
    for (let at = 0; at < slots.length; at += 2) {
      if (slots[at + 1] !== 0) insertSlot(store.slots, slots[at] ?? 0, slots[at + 1] ?? 0);
    }
  }
}

/** Packs a parent state's number, and the move played from it, into one number. */
export const encodeParentAndMove = (parent: number, move: Move): number =>
  parent * MOVES.length + MOVES.indexOf(move);

/** Adds a state whose key is not yet stored, and returns the state's number. */
export function addState(
  store: StateStore,
  key: Uint8Array,
  length: number,
  hash: number,
  origin: number,
): number {
  const state = store.count;
  const from = keyEndOffset(store, state - 1);
  growIfFull(store, from + length);
  for (let i = 0; i < length; i++) store.keys[from + i] = key[i] ?? 0;
  store.records[state * RECORD_SIZE + KEY_END] = from + length;
  store.records[state * RECORD_SIZE + ORIGIN] = origin;
  insertSlot(store.slots, hash, state + 1);
  store.count++;
  return state;
}

/** The moves that lead from the starting state to this one. */
export function movesToState({ records }: StateStore, state: number): Move[] {
  const moves: Move[] = [];
  for (let at = state; at > 0;) {
    const origin = records[at * RECORD_SIZE + ORIGIN] ?? 0;
    moves.push(MOVES[origin % MOVES.length] ?? 'w');
    at = Math.floor(origin / MOVES.length);
  }
  return moves.reverse();
}
