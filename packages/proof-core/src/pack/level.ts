import { overBudget, READING_BUDGET } from '../engine.ts';
import type { Move, Rule } from '../words.ts';
import {
  checkCount,
  entriesOf,
  type Field,
  fieldOf,
  fieldsOf,
  itemsOf,
  optional,
  refuse,
  textOf,
} from './field.ts';
import { readId } from './ids.ts';
import { type Legend, readLegend } from './legend.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level } from './pack.ts';
import { readRows } from './rows.ts';
import { type Nouns, readMoves, readNoun, readRule } from './vocabulary.ts';

const FIELDS = [
  'id',
  'title',
  'hint',
  'legend',
  'leaves',
  'rows',
  'solution',
  'mustForm',
  'mustBreak',
] as const;

export const readTitle = (field: Field): string => textOf(field, PACK_LIMITS.titleLength);

/** One noun that every frail thing leaves, or an object from noun to noun. */
function readLeaves(field: Field, nouns: Nouns): Map<string, string> {
  if (typeof field.value === 'string') {
    const left = readNoun(field, nouns);
    return new Map([...nouns].map((noun) => [noun, left]));
  }
  const leaves = new Map<string, string>();
  for (const [key, entry] of entriesOf(field)) {
    const noun = readNoun({ ...entry, value: key }, nouns);
    if (leaves.has(noun)) refuse(entry, 'duplicate', `${noun} is given twice`);
    leaves.set(noun, readNoun(entry, nouns));
  }
  return leaves;
}

function readSolution(field: Field): Move[] {
  const moves = readMoves(field);
  checkCount(field, moves.length, PACK_LIMITS.solution, 'moves');
  return moves;
}

export function readLevel(entry: Field, packLegend: Legend, nouns: Nouns): Level {
  const id = readId(fieldOf(entry, 'id'));
  const field = fieldsOf({ ...entry, level: id }, FIELDS);
  const readClaims = (claims: Field): Rule[] =>
    itemsOf(claims, PACK_LIMITS.claims, 'rules').map((claim) => readRule(claim, nouns));
  const level: Level = {
    id,
    title: optional(field('title'), readTitle, '') || id,
    hint: optional(field('hint'), (hint) => textOf(hint, PACK_LIMITS.hintLength), ''),
    ...readRows(field('rows'), [readLegend(field('legend'), nouns), packLegend]),
    leaves: optional(field('leaves'), (leaves) => readLeaves(leaves, nouns), new Map()),
    solution: optional(field('solution'), readSolution, null),
    mustForm: optional(field('mustForm'), readClaims, []),
    mustBreak: optional(field('mustBreak'), readClaims, []),
  };
  if (overBudget(level)) {
    refuse(field('rows'), 'over_budget', `its stacked words have over ${READING_BUDGET} readings`);
  }
  return level;
}
