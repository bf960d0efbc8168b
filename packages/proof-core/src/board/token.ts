// A piece as the turn handles it, and the one number that says all that it is.
import { DIRECTIONS } from '@void-gladiator/protocol';
import { cellAt, type Stage } from './stage.ts';

export interface Token {
  id: number;
  isWord: boolean;
  /** An index into the stage's names. */
  name: number;
  /** An index into `DIRECTIONS`. Words never turn. */
  facing: number;
  trait: number;
  cell: number;
  /** Its neighbours in its cell's stack, whose order means nothing. */
  above: Token | null;
  below: Token | null;
  /** It is off the board: destroyed, or not yet made. */
  gone: boolean;
  /** Its code as the turn began, once the turn has changed it; else `UNCHANGED`, or `NEW`. */
  before: number;
  /** The number of the last phase that it moved in. */
  movedIn: number;
  /** This turn. */
  transformed: boolean;
  /** As the turn began. */
  hadCompany: boolean;
}

export const UNCHANGED = -1;
export const NEW = -2;

export const FIRST_FACING = DIRECTIONS.indexOf('right');

// From the lowest bit: 11 for the cell, 2 for the facing, 1 for a word, 15 for the name, and the
// trait. That can pass 32 bits, so the trait is multiplied in.
const CELL_MASK = 0x7ff;
export const FACING_UNIT = 1 << 11;
const WORD_BIT = 1 << 13;
const NAME_SHIFT = 14;
const NAME_MASK = 0x7fff;
const TRAIT_UNIT = 1 << 29;

type Coded = Pick<Token, 'isWord' | 'name' | 'facing' | 'trait' | 'cell'>;

export const codeOf = ({ isWord, name, facing, trait, cell }: Coded): number =>
  trait * TRAIT_UNIT +
  ((name << NAME_SHIFT) | (isWord ? WORD_BIT : 0) | (facing * FACING_UNIT) | cell);

export const nameIn = (code: number): number => (code >> NAME_SHIFT) & NAME_MASK;
export const facingIn = (code: number): number => (code >> 11) & 3;
export const traitIn = (code: number): number =>
  code < TRAIT_UNIT ? 0 : Math.floor(code / TRAIT_UNIT) | 0;
export const cellIn = (code: number): number => code & CELL_MASK;

export const createToken = (id: number, code: number): Token => ({
  id,
  isWord: (code & WORD_BIT) !== 0,
  name: nameIn(code),
  facing: facingIn(code),
  trait: traitIn(code),
  cell: cellIn(code),
  above: null,
  below: null,
  gone: true,
  before: UNCHANGED,
  movedIn: 0,
  transformed: false,
  hadCompany: false,
});

export const hasCompany = (token: Token): boolean => token.above !== null || token.below !== null;

/** The codes of the level's pieces, in their order. */
export function firstCodes(stage: Stage): number[] {
  const numbers = new Map(stage.names.map((name, number) => [name, number]));
  return stage.level.pieces.map((piece, i) =>
    codeOf({
      isWord: piece.kind === 'word',
      name: numbers.get(piece.name) ?? 0,
      facing: piece.kind === 'word' ? FIRST_FACING : DIRECTIONS.indexOf(piece.facing),
      trait: stage.firstTraits[i] ?? 0,
      cell: cellAt(stage, piece),
    }),
  );
}
