import type { BoardCell, Direction } from '@void-gladiator/protocol';
import type { Move } from '../words-and-moves.ts';
import type { BoardPiece } from './board-piece.ts';
import {
  lookUpChannelAndStep,
  lookUpPieceName,
  toCellPosition,
  type CompiledLevel,
} from './compiled-level.ts';
import { toDirection } from './facing.ts';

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
  /** The properties that the active rules give the piece. A word's own PUSH is not listed. */
  properties: readonly string[];
  /** The piece has a property that acts in the direction that it faces, as MOVE does. */
  actsOnFacing: boolean;
  /**
   * The next in the loop of moves that the level gives this thing, or `null` if it has no such
   * loop.
   */
  nextStep: Move | null;
}

/** The part of a piece's description that does not depend on the rules. */
export function describePiece(
  compiled: CompiledLevel,
  piece: BoardPiece,
): Pick<PieceInfo, 'kind' | 'name' | 'x' | 'y' | 'facing' | 'channel'> {
  const { x, y } = toCellPosition(compiled, piece.cell);
  return {
    kind: piece.isWord ? 'word' : 'thing',
    name: lookUpPieceName(compiled, piece.name),
    x,
    y,
    facing: toDirection(piece.facing),
    channel: lookUpChannelAndStep(compiled, piece.channelAndStep).channel,
  };
}
