// Reads the rules again, in phases 2, 4 and 6.
import { readRules } from '../grammar/sentences.ts';
import type { Halt, Table } from './table.ts';

export function parse({ board, chronicle, allows }: Table): Halt | null {
  if (!board.wordsChanged) return null;
  if (!readRules(board)) return 'too_many_readings';
  chronicle?.parsed();
  return allows === null || allows(board.rules) ? null : 'not_allowed';
}
