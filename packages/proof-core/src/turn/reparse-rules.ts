import { MAX_SENTENCE_READINGS, updateRules } from '../grammar/parse-sentences.ts';
import type { TurnContext } from './turn-context.ts';
import { TurnRefusal } from './turn-refusal.ts';

/**
 * Parses the rules again if a word has moved, appeared or gone. Returns `false` if the solver's
 * filter does not accept the new rules.
 */
export function reparseRules({ board, eventLog, acceptsRules }: TurnContext): boolean {
  if (!board.wordsChanged) return true;
  if (!updateRules(board)) {
    const message = `That would give the words over ${MAX_SENTENCE_READINGS} readings.`;
    throw new TurnRefusal('limit', message);
  }
  eventLog?.parsed();
  return acceptsRules === null || acceptsRules(board.rules);
}
