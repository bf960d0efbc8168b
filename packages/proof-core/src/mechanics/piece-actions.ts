// What a pack's own properties and code can do to the board. An action on a piece that has been
// destroyed does nothing.
import { movePiece, setFacing } from '../board/board-changes.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { NO_CHANNEL_OR_STEP_INDEX } from '../board/compiled-level.ts';
import { addPiece } from '../turn/add-piece.ts';
import { destroyPiece } from '../turn/destroy.ts';
import { checkEntry, invalidateSums } from '../turn/obstacles.ts';
import { mayStillMove, tryStepAndPush } from '../turn/push.ts';
import { transformPiece } from '../turn/transform.ts';
import type { TurnContext } from '../turn/turn-context.ts';
import { TurnRefusal } from '../turn/turn-refusal.ts';

/**
 * Effects can set each other off for ever, so a turn with more than this many is refused. Each
 * piece that an effect pushes counts as one more.
 */
export const MAX_EFFECTS_PER_TURN = 5000;

/** `source` names the property or mechanic that is acting, for the message. */
export function countEffects(context: TurnContext, count: number, source: string): void {
  context.effectCount += count;
  if (context.effectCount <= MAX_EFFECTS_PER_TURN) return;
  const message = `That would set off over ${MAX_EFFECTS_PER_TURN} effects. ${source} may be in an endless loop.`;
  throw new TurnRefusal('mechanic_failed', message);
}

export function turnPiece(context: TurnContext, piece: BoardPiece, facing: number): void {
  if (piece.isRemoved) return;
  setFacing(context.board, piece, facing);
}

/** Turns the piece, which then steps and pushes as the player does. Returns whether it moved. */
export function stepPiece(context: TurnContext, piece: BoardPiece, facing: number): boolean {
  if (!mayStillMove(context, piece)) return false;
  turnPiece(context, piece, facing);
  const earlierSteps = context.steps.length;
  const hasMoved = tryStepAndPush(context, piece, 'effect');
  context.effectCount += Math.max(0, context.steps.length - earlierSteps - 1);
  return hasMoved;
}

/** Fails if anything in the cell would stop a step, or be pushed by it. A jump is not a step. */
export function teleportPiece(context: TurnContext, piece: BoardPiece, cell: number): boolean {
  if (!mayStillMove(context, piece) || cell === piece.cell) return false;
  if (checkEntry(context, cell, 0) !== 'free') return false;
  context.eventLog?.teleported(piece, cell);
  invalidateSums(context, piece.cell);
  invalidateSums(context, cell);
  piece.movedInRound = context.board.round;
  piece.steppedFrom = -1;
  movePiece(context.board, piece, cell);
  return true;
}

export function destroyByEffect(context: TurnContext, piece: BoardPiece): void {
  if (piece.isRemoved) return;
  destroyPiece(context, piece, 'effect');
  invalidateSums(context, piece.cell);
}

export function changeNoun(context: TurnContext, piece: BoardPiece, noun: number): void {
  if (piece.isRemoved || (!piece.isWord && piece.name === noun)) return;
  transformPiece(context, piece, [noun]);
  invalidateSums(context, piece.cell);
}

export function makeThing(context: TurnContext, noun: number, cell: number, facing: number): void {
  const thing = addPiece(context.board, {
    isWord: false,
    name: noun,
    facing,
    channelAndStep: NO_CHANNEL_OR_STEP_INDEX,
    cell,
  });
  context.eventLog?.add(thing, { type: 'created' });
  invalidateSums(context, cell);
}
