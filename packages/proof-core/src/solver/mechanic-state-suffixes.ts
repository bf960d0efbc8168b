// The end of a state's key. Each distinct state of the mechanics gets a number, in the order found,
// and the key ends with that number.
import type { MechanicStates } from '../mechanics/scripts/script-state.ts';

const SUFFIX_BYTES = 4;

export interface MechanicStateSuffixes {
  /** The length of a suffix in bytes, which is 0 if no mechanic has state. */
  length: number;
  read(bytes: Uint8Array, offset: number): MechanicStates;
  write(states: MechanicStates, bytes: Uint8Array, offset: number): void;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset);

export function createMechanicStateSuffixes(start: MechanicStates): MechanicStateSuffixes {
  const found: MechanicStates[] = [];
  const numbers = new Map<string, number>();
  return {
    length: Object.keys(start).length > 0 ? SUFFIX_BYTES : 0,
    read: (bytes, offset) => found[viewOf(bytes).getUint32(offset)] ?? start,
    write(states, bytes, offset) {
      const text = Object.values(states).join();
      const number = numbers.get(text) ?? found.push(states) - 1;
      numbers.set(text, number);
      viewOf(bytes).setUint32(offset, number);
    },
  };
}
