import type { Move, Rule } from '../words-and-moves.ts';
import {
  rejectIfOverLimit,
  readEntries,
  type JsonField,
  getField,
  readKnownFields,
  readList,
  readOptional,
  rejectField,
  readDisplayText,
} from './json-field.ts';
import { readPackOrLevelId } from './ids.ts';
import { type PackLegend, readLegend, rejectUnknownWords } from './read-legend.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Language, Level } from './pack-types.ts';
import { type LevelLayout, readLevelRows } from './read-rows.ts';
import type { KnownWords } from './known-words.ts';
import { readMoves, readNoun, readRule } from './read-words.ts';

const FIELDS = [
  'id',
  'title',
  'lesson',
  'hint',
  'legend',
  'leaves',
  'rows',
  'solution',
  'mustForm',
  'mustBreak',
] as const;

export const readTitle = (field: JsonField): string =>
  readDisplayText(field, PACK_LIMITS.titleLength);

const readLessonOrHint = (field: JsonField): string =>
  readDisplayText(field, PACK_LIMITS.hintLength);

/** Reads `leaves`: one noun that every FRAIL thing crumbles into, or a map from noun to noun. */
function readLeaves(field: JsonField, words: KnownWords): Map<string, string> {
  if (typeof field.value === 'string') {
    const left = readNoun(field, words);
    return new Map([...words.nouns].map((noun) => [noun, left]));
  }
  const leaves = new Map<string, string>();
  for (const [key, entry] of readEntries(field)) {
    const noun = readNoun({ ...entry, value: key }, words);
    if (leaves.has(noun)) rejectField(entry, 'duplicate', `${noun} is given twice`);
    leaves.set(noun, readNoun(entry, words));
  }
  return leaves;
}

function readSolution(field: JsonField): Move[] {
  const moves = readMoves(field);
  rejectIfOverLimit(field, moves.length, PACK_LIMITS.solution, 'moves');
  return moves;
}

/** What a level takes from its pack. */
export interface PackContext {
  language: Language;
  words: KnownWords;
  legend: PackLegend;
}

export function readLevel(entry: JsonField, { language, words, legend }: PackContext): Level {
  const id = readPackOrLevelId(getField(entry, 'id'));
  const field = readKnownFields({ ...entry, level: id }, FIELDS);
  const readClaims = (claims: JsonField): Rule[] =>
    readList(claims, PACK_LIMITS.claims, 'rules').map((claim) => readRule(claim, words));
  const title = readOptional(field('title'), readTitle, '') || id;
  const hint = readOptional(field('hint'), readLessonOrHint, '');
  const ownLegend = readLegend(field('legend'), words);
  const rows = readLevelRows(field('rows'), ownLegend, legend);
  rejectUnknownWords(ownLegend);
  let layout: LevelLayout | undefined;
  return {
    id,
    title,
    lesson: readOptional(field('lesson'), readLessonOrHint, ''),
    hint,
    language,
    width: rows.width,
    height: rows.height,
    get blocks() {
      return (layout ??= rows.layOut()).blocks;
    },
    get pieces() {
      return (layout ??= rows.layOut()).pieces;
    },
    leaves: readOptional(field('leaves'), (leaves) => readLeaves(leaves, words), new Map()),
    solution: readOptional(field('solution'), readSolution, null),
    mustForm: readOptional(field('mustForm'), readClaims, []),
    mustBreak: readOptional(field('mustBreak'), readClaims, []),
  };
}
