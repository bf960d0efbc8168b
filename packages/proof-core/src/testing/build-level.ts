import type { BoardCell, Direction } from '@void-gladiator/protocol';
import { listKnownWords } from '../pack/known-words.ts';
import type { Level, LevelPiece } from '../pack/pack-types.ts';
import { readLanguage } from '../pack/read-language.ts';
import { readRule } from '../pack/read-words.ts';
import type { Move, Rule } from '../words-and-moves.ts';

const FACINGS: Record<string, Direction> = { '^': 'up', v: 'down', '<': 'left', '>': 'right' };
const THING = /^([a-z]+)(?::([<>^v]))?(?:@([udlrw]+)(\d*))?(?:\/(\w+))?$/;

export const toMoves = (letters: string): Move[] => [...letters] as Move[];

const toField = (value: unknown) => ({ value, path: '', level: null });

export const parseRule = (text: string): Rule => readRule(toField(text), listKnownWords(2));

/** The `fields` of a level under rules 2, with `properties` and `mechanics` as a pack has them. */
export const rules2 = (declared: Record<string, unknown> = {}): Pick<Level, 'language'> => ({
  language: readLanguage((name) => toField(declared[name]), 2).language,
});

function parsePiece(text: string, place: BoardCell): LevelPiece {
  if (/^[A-Z]+$/.test(text)) return { kind: 'word', name: text.toLowerCase(), ...place };
  const [, name, arrow = '>', steps = '', phase = '', channel = ''] = THING.exec(text) ?? [];
  const facing = FACINGS[arrow];
  if (name === undefined || facing === undefined) throw new Error(`Not a piece: ${text}`);
  return {
    kind: 'thing',
    name,
    facing,
    steps: toMoves(steps),
    phase: +phase,
    channel,
    ...place,
  };
}

const cellsOf = (row: string): string[] => row.trim().split(/\s+/);

/**
 * Builds a level from rows of space-separated cells:
 *
 *   .  empty       rock  a thing       bug:<      facing (^ v < >)
 *   #  a block     ROCK  a word        bug@rrll2  steps, and a phase
 *                  a+b   a stack       gate/red   a channel
 *
 * Each of `sentences` is laid out below the rows, walled in where nothing can reach it.
 */
export function buildLevel(
  rows: readonly string[],
  sentences: readonly string[] = [],
  fields: Partial<Level> = {},
): Level {
  const grid = [...rows, ...sentences.flatMap((sentence) => ['#', sentence])].map(cellsOf);
  const width = Math.max(...grid.map((cells) => cells.length));
  const blocks: BoardCell[] = [];
  const pieces: LevelPiece[] = [];
  grid.forEach((cells, y) => {
    for (let x = 0; x < width; x++) {
      const cell = cells[x] ?? '#';
      if (cell === '#') blocks.push({ x, y });
      else if (cell !== '.')
        pieces.push(...cell.split('+').map((one) => parsePiece(one, { x, y })));
    }
  });
  return {
    id: 'test',
    title: 'Test',
    lesson: '',
    hint: '',
    language: { rules: 1, properties: [], scripts: [], creatableNouns: [] },
    width,
    height: grid.length,
    blocks,
    pieces,
    leaves: new Map(),
    solution: null,
    mustForm: [],
    mustBreak: [],
    ...fields,
  };
}
