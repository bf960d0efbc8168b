// What stands in the way in each cell. A stack is added up once in a round of movement, and its sum
// is then kept up to date, so that the things which try to enter it do not each read all of it. The
// rules and the gates never change during a round.
import { movePiece, propertyMaskOf, topPieceAt } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { PUSH_BIT, STOP_BIT } from '../grammar/rulebook.ts';
import type { TurnContext } from './turn-context.ts';

const PUSHABLE = 1;
/** This is more than the sum of any stack of pushable pieces. */
const BLOCKING = 1 << 16;

function weightOf({ board, mechanics }: TurnContext, piece: BoardPiece): number {
  for (const mechanic of mechanics) if (mechanic.blocks?.(piece)) return BLOCKING;
  const properties = propertyMaskOf(board, piece);
  if ((properties & PUSH_BIT) === 0) return (properties & STOP_BIT) === 0 ? 0 : BLOCKING;
  return piece.movedInPhase === board.movePhase ? BLOCKING : PUSHABLE;
}

export function checkEntry(context: TurnContext, cell: number): 'free' | 'push' | 'blocked' {
  const { board, obstacles } = context;
  if (board.compiled.blocked[cell] === 1) return 'blocked';
  if (obstacles.summedInPhase[cell] !== board.movePhase) {
    let sum = 0;
    for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) {
      sum += weightOf(context, piece);
    }
    obstacles.sums[cell] = sum;
    obstacles.summedInPhase[cell] = board.movePhase;
  }
  const sum = obstacles.sums[cell] ?? 0;
  if (sum >= BLOCKING) return 'blocked';
  return sum === 0 ? 'free' : 'push';
}

/** Moves a piece for the only time in this round. A sum that is out of date is never read. */
export function moveOneCell(context: TurnContext, piece: BoardPiece, offset: number): void {
  const { board, obstacles } = context;
  const { sums } = obstacles;
  sums[piece.cell] = (sums[piece.cell] ?? 0) - weightOf(context, piece);
  piece.movedInPhase = board.movePhase;
  movePiece(board, piece, piece.cell + offset);
  sums[piece.cell] = (sums[piece.cell] ?? 0) + weightOf(context, piece);
}
