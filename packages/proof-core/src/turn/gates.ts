// A gate is open for a turn if, at the start of the turn, another piece is on a plate of the gate's
// channel or in the gate's own cell.
import type { MutableBoard } from '../board/mutable-board.ts';
import { lookUpChannelAndStep } from '../board/compiled-level.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import type { TurnMechanic } from './turn-context.ts';

/** Returns `null` for a level that can never have a gate. */
export function createGateMechanic(board: MutableBoard): TurnMechanic | null {
  const { compiled } = board;
  const gate = compiled.names.indexOf('gate');
  const plate = compiled.names.indexOf('plate');
  if (gate < 0) return null;
  const channelOf = (piece: BoardPiece): string =>
    lookUpChannelAndStep(compiled, piece.channelAndStep).channel;
  const pressed = new Set<string>();
  return {
    onTurnStart() {
      pressed.clear();
      for (const piece of board.pieces) {
        if (piece.name === plate && !piece.isWord && piece.sharedCellAtStart)
          pressed.add(channelOf(piece));
      }
    },
    blocks: (piece) =>
      piece.name === gate &&
      !piece.isWord &&
      !piece.sharedCellAtStart &&
      !pressed.has(channelOf(piece)),
  };
}
