import type { BoardCell } from '@void-gladiator/protocol';
import {
  rejectIfOverLimit,
  type JsonField,
  readList,
  rejectField,
  readString,
} from './json-field.ts';
import { BLOCK_CHARACTER, EMPTY_CELL_CHARACTERS, type PackLegend } from './read-legend.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level, LevelPiece } from './pack-types.ts';
import { quoteForMessage } from './errors.ts';

type LevelLayout = Pick<Level, 'width' | 'height' | 'blocks' | 'pieces'>;

function readRowCharacters(row: JsonField): string[] {
  const characters = [...readString(row).replace(/\r?\n?$/, '')];
  rejectIfOverLimit(row, characters.length, PACK_LIMITS.width, 'columns');
  return characters;
}

/** The board is as wide as its longest row. Each character is looked up in `legends` in order. */
export function readLevelRows(field: JsonField, legends: readonly PackLegend[]): LevelLayout {
  const rows = readList(field, PACK_LIMITS.height, 'rows');
  const blocks: BoardCell[] = [];
  const pieces: LevelPiece[] = [];
  let width = 0;
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of readRowCharacters(row).entries()) {
      width = Math.max(width, x + 1);
      const stack = legends.find((legend) => legend.has(character))?.get(character);
      if (stack) pieces.push(...stack.map((piece) => ({ x, y, ...piece })));
      else if (character === BLOCK_CHARACTER) blocks.push({ x, y });
      else if (!EMPTY_CELL_CHARACTERS.includes(character)) {
        const location = `row ${y + 1}, column ${x + 1}`;
        rejectField(
          row,
          'unknown_mark',
          `${quoteForMessage(character)} in ${location} is not in the legend`,
        );
      }
    }
  }
  if (width === 0) rejectField(field, 'empty', 'the board has no cells');
  rejectIfOverLimit(field, pieces.length, PACK_LIMITS.pieces, 'pieces');
  return { width, height: rows.length, blocks, pieces };
}
