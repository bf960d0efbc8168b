// After the player's move, things that move by themselves each take a step, in the reading order of
// their cells. These are MOVE things and things with `steps`, which docs/proof-rules.md calls
// automata.
import { setFacing, recordPieceChange } from '../board/board-changes.ts';
import { propertyMaskOf } from '../board/mutable-board.ts';
import { lookUpChannelAndStep } from '../board/compiled-level.ts';
import { comparePieces, type BoardPiece } from '../board/board-piece.ts';
import { facingOfMove, oppositeFacing } from '../board/facing.ts';
import { MOVE_BIT } from '../grammar/rulebook.ts';
import { mayStillMove, tryStepAndPush } from './push.ts';
import type { TurnContext } from './turn-context.ts';

/** The loop of steps advances whether the thing moves, is blocked, or has just been pushed. */
function followSteps(context: TurnContext, thing: BoardPiece): void {
  const { board } = context;
  const { step, next } = lookUpChannelAndStep(board.compiled, thing.channelAndStep);
  recordPieceChange(board, thing);
  thing.channelAndStep = next;
  if (step === null || step === 'w' || !mayStillMove(context, thing)) return;
  setFacing(board, thing, facingOfMove(step));
  if (!tryStepAndPush(context, thing, 'auto')) context.eventLog?.bumped(thing, 'auto');
}

/** A MOVE thing steps forward. If it is blocked, it turns round and tries once more. */
function patrol(context: TurnContext, thing: BoardPiece): void {
  const { board } = context;
  if (!mayStillMove(context, thing) || tryStepAndPush(context, thing, 'auto')) return;
  setFacing(board, thing, oppositeFacing(thing.facing));
  if (!tryStepAndPush(context, thing, 'auto')) context.eventLog?.bumped(thing, 'auto');
}

export function runAutoMoves(context: TurnContext): void {
  const { board } = context;
  const { compiled } = board;
  if (!compiled.hasSteps && (board.rules.propertiesInUse & MOVE_BIT) === 0) return;
  const movers: BoardPiece[] = [];
  for (const piece of board.pieces) {
    if (piece.isRemoved) continue;
    const hasSteps = lookUpChannelAndStep(compiled, piece.channelAndStep).step !== null;
    if (hasSteps || (propertyMaskOf(board, piece) & MOVE_BIT) !== 0) movers.push(piece);
  }
  if (movers.length > 1) movers.sort(comparePieces);

  board.round++;
  for (const thing of movers) {
    if (lookUpChannelAndStep(compiled, thing.channelAndStep).step === null) patrol(context, thing);
    else followSteps(context, thing);
  }
}
