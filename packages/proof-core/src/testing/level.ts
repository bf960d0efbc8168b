import type { Direction } from '@void-gladiator/protocol';
import type { Level, Piece, Place } from '../pack/pack.ts';
import type { Move, Rule } from '../words.ts';

const FACINGS: Record<string, Direction> = { '^': 'up', v: 'down', '<': 'left', '>': 'right' };
const THING = /^([a-z]+)(?::([<>^v]))?(?:@([udlrw]+)(\d*))?(?:\/(\w+))?$/;

export const movesOf = (letters: string): Move[] => [...letters] as Move[];

export function ruleOf(text: string): Rule {
  const [subject = '', , object = ''] = text.toLowerCase().split(' ');
  return { subject, object };
}

function pieceOf(token: string, place: Place): Piece {
  if (/^[A-Z]+$/.test(token)) return { kind: 'word', name: token.toLowerCase(), ...place };
  const [, name, arrow = '>', steps = '', phase = '', channel = ''] = THING.exec(token) ?? [];
  const facing = FACINGS[arrow];
  if (name === undefined || facing === undefined) throw new Error(`Not a piece: ${token}`);
  return { kind: 'thing', name, facing, steps: movesOf(steps), phase: +phase, channel, ...place };
}

const cellsOf = (row: string): string[] => row.trim().split(/\s+/);

/**
 * A level from rows of cells, with spaces between them:
 *
 *   .  empty       rock  a thing       bug:<      facing (^ v < >)
 *   #  a block     ROCK  a word        bug@rrll2  steps, and a phase
 *                  a+b   a stack       gate/red   a channel
 *
 * Each of `sentences` is laid out below the rows, walled in where nothing can reach it.
 */
export function levelOf(
  rows: readonly string[],
  sentences: readonly string[] = [],
  fields: Partial<Level> = {},
): Level {
  const grid = [...rows, ...sentences.flatMap((sentence) => ['#', sentence])].map(cellsOf);
  const width = Math.max(...grid.map((cells) => cells.length));
  const blocks: Place[] = [];
  const pieces: Piece[] = [];
  grid.forEach((cells, y) => {
    for (let x = 0; x < width; x++) {
      const cell = cells[x] ?? '#';
      if (cell === '#') blocks.push({ x, y });
      else if (cell !== '.') pieces.push(...cell.split('+').map((one) => pieceOf(one, { x, y })));
    }
  });
  return {
    id: 'test',
    title: 'Test',
    hint: '',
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
