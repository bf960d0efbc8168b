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
import { type PackLegend, readLegend } from './read-legend.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level } from './pack-types.ts';
import { type LevelLayout, readLevelRows } from './read-rows.ts';
import { type KnownNouns, readMoves, readNoun, readRule } from './read-words.ts';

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

const readHint = (field: JsonField): string => readDisplayText(field, PACK_LIMITS.hintLength);

/** Reads `leaves`: one noun that every FRAIL thing crumbles into, or a map from noun to noun. */
function readLeaves(field: JsonField, nouns: KnownNouns): Map<string, string> {
  if (typeof field.value === 'string') {
    const left = readNoun(field, nouns);
    return new Map([...nouns].map((noun) => [noun, left]));
  }
  const leaves = new Map<string, string>();
  for (const [key, entry] of readEntries(field)) {
    const noun = readNoun({ ...entry, value: key }, nouns);
    if (leaves.has(noun)) rejectField(entry, 'duplicate', `${noun} is given twice`);
    leaves.set(noun, readNoun(entry, nouns));
  }
  return leaves;
}

function readSolution(field: JsonField): Move[] {
  const moves = readMoves(field);
  rejectIfOverLimit(field, moves.length, PACK_LIMITS.solution, 'moves');
  return moves;
}

export function readLevel(entry: JsonField, packLegend: PackLegend, nouns: KnownNouns): Level {
  const id = readPackOrLevelId(getField(entry, 'id'));
  const field = readKnownFields({ ...entry, level: id }, FIELDS);
  const readClaims = (claims: JsonField): Rule[] =>
    readList(claims, PACK_LIMITS.claims, 'rules').map((claim) => readRule(claim, nouns));
  const title = readOptional(field('title'), readTitle, '') || id;
  const hint = readOptional(field('hint'), readHint, '');
  const rows = readLevelRows(field('rows'), readLegend(field('legend'), nouns), packLegend);
  let layout: LevelLayout | undefined;
  return {
    id,
    title,
    lesson: readOptional(field('lesson'), readHint, ''),
    hint,
    width: rows.width,
    height: rows.height,
    get blocks() {
      return (layout ??= rows.layOut()).blocks;
    },
    get pieces() {
      return (layout ??= rows.layOut()).pieces;
    },
    leaves: readOptional(field('leaves'), (leaves) => readLeaves(leaves, nouns), new Map()),
    solution: readOptional(field('solution'), readSolution, null),
    mustForm: readOptional(field('mustForm'), readClaims, []),
    mustBreak: readOptional(field('mustBreak'), readClaims, []),
  };
}
