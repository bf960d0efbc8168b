// Destroys pieces. With ROCK HAS FLAG, a destroyed rock leaves a flag, which appears when the phase
// is over and so is not touched by what destroyed the rock.
import { removePiece, setNoun } from '../board/board-changes.ts';
import { nounOf } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { NO_CHANNEL_OR_STEP_INDEX } from '../board/compiled-level.ts';
import { addPiece } from './add-piece.ts';
import type { DestroyCause } from './events.ts';
import type { TurnContext } from './turn-context.ts';

/** Notes what a piece HAS, for `placeDrops`. Call it just before the piece is destroyed. */
export function noteDrops({ board, drops }: TurnContext, piece: BoardPiece): void {
  const nouns = board.rules.drops?.get(nounOf(board, piece));
  if (nouns === undefined) return;
  drops.push({ source: { ...piece, channelAndStep: NO_CHANNEL_OR_STEP_INDEX }, nouns });
}

export function destroyPiece(context: TurnContext, piece: BoardPiece, cause: DestroyCause): void {
  context.eventLog?.add(piece, { type: 'destroyed', cause });
  noteDrops(context, piece);
  removePiece(context.board, piece);
}

/** What is left has the destroyed piece's facing, but not its steps or channel. */
export function placeDrops({ board, drops, eventLog }: TurnContext): void {
  for (const { source, nouns } of drops.splice(0)) {
    for (const noun of nouns) {
      const drop = addPiece(board, source);
      setNoun(board, drop, noun);
      eventLog?.add(drop, { type: 'created' });
    }
  }
}
