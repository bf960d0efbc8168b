import type { PlayerAction } from '@void-gladiator/protocol';
import { LAN_LIMITS } from '../limits.ts';

/** The inputs that a guest has sent. Both ends number them from 1, by counting. */
export interface InputHistory {
  add(actions: readonly PlayerAction[]): void;
  /** Returns the inputs that were sent after the one with this number, oldest first. */
  listAfter(inputNumber: number): (readonly PlayerAction[])[];
  /** Forgets the inputs so far, but goes on counting. */
  clear(): void;
}

export function createInputHistory(): InputHistory {
  let inputs: (readonly PlayerAction[])[] = [];
  let count = 0;
  return {
    add(actions) {
      count++;
      if (inputs.push(actions) > LAN_LIMITS.maxRememberedInputs) inputs.shift();
    },
    listAfter: (inputNumber) => inputs.slice(Math.max(0, inputs.length - (count - inputNumber))),
    clear: () => void (inputs = []),
  };
}
