// Every state that a search has found, numbered from 0: the keys end to end in one buffer, a few
// numbers for each state in another, and an open-addressed table to find a key again.
import { MOVES, type Move } from '../words.ts';

export interface StateStore {
  count: number;
  keys: Uint8Array;
  /** `FIELDS` numbers for each state. */
  records: Int32Array;
  /** Pairs of a hash, and its state's number plus 1. Never more than half full. */
  slots: Int32Array;
}

const KEY_END = 0;
/** The parent's number times `MOVES.length`, plus the index of the move from it. */
const ORIGIN = 1;
const FIELDS = 2;

/** What the numbers above have room for, and about 1 GB of keys. */
const MAX_STATES = 100_000_000;
const MAX_KEY_BYTES = 1 << 30;

export const createStateStore = (): StateStore => ({
  count: 0,
  keys: new Uint8Array(1 << 12),
  records: new Int32Array(1 << 8),
  slots: new Int32Array(1 << 9),
});

export const keyEnd = ({ records }: StateStore, state: number): number =>
  state < 0 ? 0 : (records[state * FIELDS + KEY_END] ?? 0);

export const hasRoom = (store: StateStore, keyLength: number): boolean =>
  store.count < MAX_STATES && keyEnd(store, store.count - 1) + keyLength <= MAX_KEY_BYTES;

export function hashKey(key: Uint8Array, length: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (key[i] ?? 0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

function isKeyOf(store: StateStore, state: number, key: Uint8Array, length: number): boolean {
  const from = keyEnd(store, state - 1);
  if (keyEnd(store, state) - from !== length) return false;
  for (let i = 0; i < length; i++) if (store.keys[from + i] !== key[i]) return false;
  return true;
}

export function isKnown(store: StateStore, key: Uint8Array, length: number, hash: number): boolean {
  const { slots } = store;
  const mask = slots.length - 2;
  for (let at = (hash << 1) & mask; slots[at + 1] !== 0; at = (at + 2) & mask) {
    if (slots[at] === hash && isKeyOf(store, (slots[at + 1] ?? 0) - 1, key, length)) return true;
  }
  return false;
}

function occupy(slots: Int32Array, hash: number, entry: number): void {
  const mask = slots.length - 2;
  let at = (hash << 1) & mask;
  while (slots[at + 1] !== 0) at = (at + 2) & mask;
  slots[at] = hash;
  slots[at + 1] = entry;
}

function makeRoom(store: StateStore, keyBytes: number): void {
  const { keys, records, slots, count } = store;
  if (keyBytes > keys.length) {
    store.keys = new Uint8Array(Math.min(2 * keyBytes, MAX_KEY_BYTES));
    store.keys.set(keys);
  }
  if (count * FIELDS === records.length) {
    store.records = new Int32Array(2 * records.length);
    store.records.set(records);
  }
  if (count * 4 === slots.length) {
    store.slots = new Int32Array(2 * slots.length);
    for (let at = 0; at < slots.length; at += 2) {
      if (slots[at + 1] !== 0) occupy(store.slots, slots[at] ?? 0, slots[at + 1] ?? 0);
    }
  }
}

export const originOf = (parent: number, move: Move): number =>
  parent * MOVES.length + MOVES.indexOf(move);

/** Adds a key that is not known, and gives its state's number. */
export function addState(
  store: StateStore,
  key: Uint8Array,
  length: number,
  hash: number,
  origin: number,
): number {
  const state = store.count;
  const from = keyEnd(store, state - 1);
  makeRoom(store, from + length);
  for (let i = 0; i < length; i++) store.keys[from + i] = key[i] ?? 0;
  store.records[state * FIELDS + KEY_END] = from + length;
  store.records[state * FIELDS + ORIGIN] = origin;
  occupy(store.slots, hash, state + 1);
  store.count++;
  return state;
}

/** The moves from state 0. */
export function pathTo({ records }: StateStore, state: number): Move[] {
  const moves: Move[] = [];
  for (let at = state; at > 0;) {
    const origin = records[at * FIELDS + ORIGIN] ?? 0;
    moves.push(MOVES[origin % MOVES.length] ?? 'w');
    at = Math.floor(origin / MOVES.length);
  }
  return moves.reverse();
}
