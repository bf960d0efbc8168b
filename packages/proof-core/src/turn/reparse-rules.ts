// Parses the rules again if a word has moved or been destroyed. A turn does this after the player's
// move, after things move by themselves, and at its end.
import { updateRules } from '../grammar/parse-sentences.ts';
import type { TurnAbortReason, TurnContext } from './turn-context.ts';

export function reparseRulesIfWordsChanged({
  board,
  eventLog,
  acceptsRules,
}: TurnContext): TurnAbortReason | null {
  if (!board.wordsChanged) return null;
  if (!updateRules(board)) return 'too_many_readings';
  eventLog?.parsed();
  return acceptsRules === null || acceptsRules(board.rules) ? null : 'not_allowed';
}
