import type { BoardCell, Direction } from '@void-gladiator/protocol';
import type { Move, RuleProperty } from '../words-and-moves.ts';

/** A read-only description of a piece between turns, for drawing and reports. */
export interface PieceInfo extends BoardCell {
  /** A piece keeps its id from turn to turn, and when it is transformed. */
  id: number;
  kind: 'thing' | 'word';
  name: string;
  facing: Direction;
  channel: string;
  /** The piece is a word in a complete sentence. */
  inRule: boolean;
  /** The piece is a gate that is open for the coming turn. */
  open: boolean;
  /** The properties that the active rules give a thing. Empty for a word. */
  properties: readonly RuleProperty[];
  /**
   * The next in the loop of moves that the level gives this thing, or `null` if it has no such
   * loop.
   */
  nextStep: Move | null;
}
