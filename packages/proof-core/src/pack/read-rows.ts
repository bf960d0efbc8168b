import type { BoardCell } from '@void-gladiator/protocol';
import { MAX_SENTENCE_READINGS } from '../grammar/parse-sentences.ts';
import { countReadings } from './count-readings.ts';
import {
  rejectIfOverLimit,
  type JsonField,
  readList,
  rejectField,
  readString,
} from './json-field.ts';
import {
  BLOCK_CHARACTER,
  EMPTY_CELL_CHARACTERS,
  type LegendEntry,
  type PackLegend,
} from './read-legend.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level, LevelPiece } from './pack-types.ts';
import { quoteForMessage } from './errors.ts';

export type LevelLayout = Pick<Level, 'blocks' | 'pieces'>;

export interface LevelRows extends Pick<Level, 'width' | 'height'> {
  /** Places every block and piece. The rows have been validated, so it cannot fail. */
  layOut(): LevelLayout;
}

type LookUp = (character: string) => LegendEntry | undefined;

function readRowCharacters(row: JsonField, lookUp: LookUp): string[] {
  const text = readString(row).replace(/\r?\n?$/, '');
  // An accent saved after its letter is joined to it, unless the legend lists the accent by itself.
  const hasLooseAccent = text.match(/\p{M}/gu)?.some((accent) => !lookUp(accent));
  return [...(hasLooseAccent ? text.normalize() : text)];
}

function readRowCells(row: JsonField, y: number, lookUp: LookUp): (LegendEntry | undefined)[] {
  const characters = readRowCharacters(row, lookUp);
  rejectIfOverLimit(row, characters.length, PACK_LIMITS.width, 'columns');
  return characters.map((character, x) => {
    const entry = lookUp(character);
    const isFixed = character === BLOCK_CHARACTER || EMPTY_CELL_CHARACTERS.includes(character);
    if (isFixed || (entry && !entry.unknownWord)) return entry;
    const location = `row ${y + 1}, column ${x + 1}`;
    if (entry?.unknownWord) {
      const { problem, cause } = entry.unknownWord;
      rejectField({ ...row, path: problem.path }, problem.code, `${cause}. It is in ${location}`);
    }
    rejectField(
      row,
      'unknown_mark',
      `${quoteForMessage(character)} in ${location} is not in the legend`,
    );
  });
}

/** Throws if the rows make no playable board. Returns its width. */
function validateRows(field: JsonField, rows: readonly JsonField[], lookUp: LookUp): number {
  const cells = rows.map((row, y) => readRowCells(row, y, lookUp));
  const width = Math.max(0, ...cells.map((row) => row.length));
  if (width === 0) rejectField(field, 'empty', 'the board has no cells');
  let pieces = 0;
  for (const row of cells) for (const entry of row) pieces += entry?.stack.length ?? 0;
  rejectIfOverLimit(field, pieces, PACK_LIMITS.pieces, 'pieces');
  if (countReadings(cells, width) > MAX_SENTENCE_READINGS) {
    rejectField(
      field,
      'over_budget',
      `its stacked words have over ${MAX_SENTENCE_READINGS} readings`,
    );
  }
  return width;
}

function layOutRows(rows: readonly JsonField[], lookUp: LookUp): LevelLayout {
  const blocks: BoardCell[] = [];
  const pieces: LevelPiece[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of readRowCharacters(row, lookUp).entries()) {
      if (character === BLOCK_CHARACTER) blocks.push({ x, y });
      for (const piece of lookUp(character)?.stack ?? []) pieces.push({ x, y, ...piece });
    }
  }
  return { blocks, pieces };
}

/** The board is as wide as its longest row. The level's legend overrides the pack's. */
export function readLevelRows(
  field: JsonField,
  levelLegend: PackLegend,
  packLegend: PackLegend,
): LevelRows {
  const lookUp: LookUp = (character) => levelLegend.get(character) ?? packLegend.get(character);
  const rows = readList(field, PACK_LIMITS.height, 'rows');
  const width = validateRows(field, rows, lookUp);
  return { width, height: rows.length, layOut: () => layOutRows(rows, lookUp) };
}
