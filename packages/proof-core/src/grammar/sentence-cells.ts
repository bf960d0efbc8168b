// The grammar. A sentence is subjects, a verb and objects, with AND between the terms on one side
// and any number of NOTs before a term. Where words are stacked, every way to pick one word from
// each cell is a reading, and all count. One pass finds what they make, without listing them.
import { AND, IS, NOT, NOUN, PROPERTY } from './vocabulary.ts';

/** By cell index: the parts of speech of the words in the cell. The board's border has none. */
export type WordGrid = Uint8Array;

// The signs of a term, as bits. Stacked words can give a term both.
export const PLAIN = 1;
export const NEGATED = 2;

/** A cell on one side of a verb. */
export interface SentenceCell {
  cell: number;
  /** The parts of speech that the sentence uses from this cell. */
  parts: number;
  /** The signs of the nouns and properties that it uses from this cell. */
  signs: number;
}

export interface SentenceCells {
  /** Both lists start next to the verb. */
  subjects: SentenceCell[];
  objects: SentenceCell[];
}

const flipSigns = (signs: number): number => ((signs & PLAIN) << 1) | (signs >> 1);

/** Whether a term, after any number of NOTs, starts at this cell. */
function startsTerm(grid: WordGrid, cell: number, offset: number, termParts: number): boolean {
  for (let at = cell; ; at += offset) {
    const here = grid[at] ?? 0;
    if ((here & termParts) !== 0) return true;
    if ((here & NOT) === 0) return false;
  }
}

/** The signs that the NOTs before a subject give it. Each reading uses all the NOTs that it has. */
function signsOfSubject(grid: WordGrid, cell: number, offset: number): number {
  let signs = 0;
  for (let at = cell - offset, sign = PLAIN; ; at -= offset, sign = flipSigns(sign)) {
    const here = grid[at] ?? 0;
    if (here !== NOT) signs |= sign;
    if ((here & NOT) === 0) return signs;
  }
}

function readSubjects(grid: WordGrid, verbCell: number, offset: number): SentenceCell[] {
  const cells: SentenceCell[] = [];
  for (let cell = verbCell - offset, expected = NOUN; ; cell -= offset) {
    let parts = (grid[cell] ?? 0) & expected;
    if ((parts & AND) !== 0 && ((grid[cell - offset] ?? 0) & NOUN) === 0) parts &= ~AND;
    if (parts === 0) return cells;
    cells.push({ cell, parts, signs: signsOfSubject(grid, cell, offset) });
    expected = ((parts & AND) === 0 ? 0 : NOUN) | (parts === AND ? 0 : NOT | AND);
  }
}

function readObjects(
  grid: WordGrid,
  verbCell: number,
  offset: number,
  termParts: number,
): SentenceCell[] {
  const cells: SentenceCell[] = [];
  for (let cell = verbCell + offset, expected = termParts | NOT, signs = PLAIN; ; cell += offset) {
    let parts = (grid[cell] ?? 0) & expected;
    if ((parts & ~termParts) !== 0 && !startsTerm(grid, cell + offset, offset, termParts))
      parts &= termParts;
    if (parts === 0) return cells;
    cells.push({ cell, parts, signs });
    signs = ((parts & NOT) === 0 ? 0 : flipSigns(signs)) | ((parts & AND) === 0 ? 0 : PLAIN);
    expected = (signs === 0 ? 0 : termParts | NOT) | ((parts & termParts) === 0 ? 0 : AND);
  }
}

/**
 * Reads the sentence round a verb, or returns `null` if there is none. `verb` is IS or HAS, and
 * `offset` is what the next cell in reading order adds to a cell index.
 */
export function readSentenceCells(
  grid: WordGrid,
  verb: number,
  verbCell: number,
  offset: number,
): SentenceCells | null {
  const objectParts = verb === IS ? NOUN | PROPERTY : NOUN;
  if (((grid[verbCell - offset] ?? 0) & NOUN) === 0) return null;
  if (!startsTerm(grid, verbCell + offset, offset, objectParts)) return null;
  return {
    subjects: readSubjects(grid, verbCell, offset),
    objects: readObjects(grid, verbCell, offset, objectParts),
  };
}
