// After the player's move, things that move by themselves each take a step, in the reading order of
// their cells. These are MOVE things and things with `steps`, which docs/proof-rules.md calls
// automata.
import { setFacing, propertyMaskOf, recordPieceChange } from '../board/mutable-board.ts';
import { lookUpChannelAndStep } from '../board/compiled-level.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { MOVE_BIT } from '../grammar/rulebook.ts';
import { facingOfMove, oppositeFacing, tryStepAndPush } from './push.ts';
import type { TurnContext } from './turn-context.ts';

/**
 * Things in one cell are ordered by their state and never by id, so that equal boards play out
 * equally. Facing is compared last, because the solver treats boards as equal if they differ only
 * in a facing that steers nothing.
 */
const compareMoveOrder = (a: BoardPiece, b: BoardPiece): number =>
  a.cell - b.cell ||
  a.name - b.name ||
  a.channelAndStep - b.channelAndStep ||
  Number(a.transformed) - Number(b.transformed) ||
  Number(a.sharedCellAtStart) - Number(b.sharedCellAtStart) ||
  a.facing - b.facing;

/** The loop of steps advances whether the thing moves, is blocked, or has just been pushed. */
function followSteps(context: TurnContext, thing: BoardPiece): void {
  const { board } = context;
  const { step, next } = lookUpChannelAndStep(board.compiled, thing.channelAndStep);
  recordPieceChange(board, thing);
  thing.channelAndStep = next;
  if (step === null || step === 'w' || thing.movedInPhase === board.movePhase) return;
  setFacing(board, thing, facingOfMove(step));
  if (!tryStepAndPush(context, thing, 'auto')) context.eventLog?.bumped(thing, 'auto');
}

/** A MOVE thing steps forward. If it is blocked, it turns round and tries once more. */
function patrol(context: TurnContext, thing: BoardPiece): void {
  const { board } = context;
  if (thing.movedInPhase === board.movePhase || tryStepAndPush(context, thing, 'auto')) return;
  setFacing(board, thing, oppositeFacing(thing.facing));
  if (!tryStepAndPush(context, thing, 'auto')) context.eventLog?.bumped(thing, 'auto');
}

export function runAutoMoves(context: TurnContext): void {
  const { board } = context;
  const { compiled } = board;
  if (!compiled.hasSteps && (board.rules.propertiesInUse & MOVE_BIT) === 0) return;
  const movers: BoardPiece[] = [];
  for (const piece of board.pieces) {
    const hasSteps = lookUpChannelAndStep(compiled, piece.channelAndStep).step !== null;
    if (hasSteps || (propertyMaskOf(board, piece) & MOVE_BIT) !== 0) movers.push(piece);
  }
  if (movers.length > 1) movers.sort(compareMoveOrder);

  board.movePhase++;
  for (const thing of movers) {
    if (lookUpChannelAndStep(compiled, thing.channelAndStep).step === null) patrol(context, thing);
    else followSteps(context, thing);
  }
}
