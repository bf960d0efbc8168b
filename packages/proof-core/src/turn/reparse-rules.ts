// Parses the rules again if a word has changed. Phases 2, 4 and 6 of a turn do this.
import { updateRules } from '../grammar/parse-sentences.ts';
import type { TurnAbortReason, TurnContext } from './turn-context.ts';

export function reparseRules({
  board,
  eventLog,
  acceptsRules,
}: TurnContext): TurnAbortReason | null {
  if (!board.wordsChanged) return null;
  if (!updateRules(board)) return 'too_many_readings';
  eventLog?.parsed();
  return acceptsRules === null || acceptsRules(board.rules) ? null : 'not_allowed';
}
