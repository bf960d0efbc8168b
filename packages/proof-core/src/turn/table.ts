// What the phases of a turn share.
import type { Board } from '../board/board.ts';
import type { Token } from '../board/token.ts';
import type { Rulebook } from '../grammar/rulebook.ts';
import type { Chronicle } from './chronicle.ts';

/**
 * A mechanic's hooks into the turn. It may remember nothing from one turn to the next: a state and
 * the solver's key hold only the pieces' codes, and would have to be given anything more.
 */
export interface Mechanic {
  /** Looks at the board as a turn begins. */
  begin?(): void;
  /** Whether this piece keeps all others out of its cell, whatever the rules say. */
  blocks?(token: Token): boolean;
  /** Acts after the contacts. */
  settle?(chronicle: Chronicle | null): void;
}

export interface Table {
  board: Board;
  mechanics: readonly Mechanic[];
  /** Takes down the events. A search has none. */
  chronicle: Chronicle | null;
  /** A search's test of the rules at every parse. */
  allows: ((rules: Rulebook) => boolean) | null;
}

/** Why a turn stopped part-way. The board is then unfit for anything but a rewind. */
export type Halt = 'too_many_readings' | 'too_many_things' | 'not_allowed';
