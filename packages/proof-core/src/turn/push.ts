// Moves a piece by one cell, along with everything that it pushes. When OPEN moves into SHUT, or
// SHUT into OPEN, neither blocks or pushes the other, and both are destroyed.
import { setFacing } from '../board/board-changes.ts';
import { piecesAt, propertyMaskOf } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { cellOffsetOf } from '../board/facing.ts';
import { OPEN_BIT, PUSH_BIT, SHUT_BIT } from '../grammar/rulebook.ts';
import { destroyPiece } from './destroy.ts';
import type { MoveSource } from './events.ts';
import {
  checkEntry,
  invalidateSums,
  lockTypeOf,
  lockTypesAt,
  lockTypeUnlockedBy,
  moveOneCell,
  pushedLockTypes,
} from './obstacles.ts';
import type { TurnContext } from './turn-context.ts';

function canStep(context: TurnContext, piece: BoardPiece, offset: number): boolean {
  const { board } = context;
  const hasLocks = (board.rules.propertiesInUse & (OPEN_BIT | SHUT_BIT)) !== 0;
  let unlocked = lockTypeUnlockedBy(lockTypeOf(board, piece));
  for (let cell = piece.cell + offset; ; cell += offset) {
    const entry = checkEntry(context, cell, unlocked);
    if (entry !== 'push') return entry === 'free';
    if (hasLocks) unlocked = lockTypeUnlockedBy(pushedLockTypes(context, cell, unlocked));
  }
}

/** Destroys the locks, and each mover that unlocked one of them. */
function destroyUnlocked(
  context: TurnContext,
  movers: readonly BoardPiece[],
  locks: readonly BoardPiece[],
): void {
  const { board } = context;
  const usedKeyTypes = lockTypeUnlockedBy(
    locks.reduce((types, lock) => types | lockTypeOf(board, lock), 0),
  );
  for (const piece of [
    ...locks,
    ...movers.filter((mover) => lockTypeOf(board, mover) & usedKeyTypes),
  ]) {
    destroyPiece(context, piece, 'unlock');
    invalidateSums(context, piece.cell);
  }
}

/** Moves pieces that share a cell into the next one, after first moving what they push. */
function advance(
  context: TurnContext,
  movers: readonly BoardPiece[],
  from: number,
  walk: { walker: BoardPiece; offset: number; by: MoveSource },
): void {
  const { board, eventLog, hooks } = context;
  const { walker, offset, by } = walk;
  const to = from + offset;
  let unlocked = 0;
  for (const mover of movers) unlocked |= lockTypeUnlockedBy(lockTypeOf(board, mover));
  const isLock = (piece: BoardPiece): boolean => (lockTypeOf(board, piece) & unlocked) !== 0;

  if (checkEntry(context, to, unlocked) === 'push') {
    const pushed = piecesAt(board, to).filter(
      (piece) => (propertyMaskOf(board, piece) & PUSH_BIT) !== 0 && !isLock(piece),
    );
    advance(context, pushed, to, walk);
  }
  const hasLocks = unlocked !== 0 && (lockTypesAt(context, to) & unlocked) !== 0;
  // A piece that has just come from the same cell is moving with the movers, and is safe.
  const cameAlong = (piece: BoardPiece): boolean =>
    piece.movedInRound === board.round && piece.steppedFrom === from;
  const locks = hasLocks
    ? piecesAt(board, to).filter((piece) => isLock(piece) && !cameAlong(piece))
    : null;
  for (const piece of movers) {
    eventLog?.moved(piece, offset, { by, pushed: piece !== walker });
    setFacing(board, piece, walker.facing);
    moveOneCell(context, piece, offset);
    if (hooks.afterSteps.length > 0) context.steps.push({ piece, from, to, facing: walker.facing });
  }
  if (locks !== null) destroyUnlocked(context, movers, locks);
}

/** Moves the piece one cell forward. Returns `false`, and moves nothing, if it is blocked. */
export function tryStepAndPush(context: TurnContext, walker: BoardPiece, by: MoveSource): boolean {
  const offset = cellOffsetOf(context.board.compiled, walker.facing);
  if (!canStep(context, walker, offset)) return false;
  advance(context, [walker], walker.cell, { walker, offset, by });
  return true;
}

/** A piece moves at most once in a round of movement, and not once it has been destroyed. */
export const mayStillMove = ({ board }: TurnContext, piece: BoardPiece): boolean =>
  !piece.isRemoved && piece.movedInRound !== board.round;
