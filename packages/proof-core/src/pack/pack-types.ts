// The types of a normalized pack: validated, with names in lower case and every default filled in.
import type { BoardCell, Direction, Rgb } from '@void-gladiator/protocol';
import type { Move, Rule } from '../words-and-moves.ts';

/** A pushable word, such as ROCK, IS or PUSH, without its position. */
export interface WordPiece {
  kind: 'word';
  name: string;
}

/** An object that rules apply to, such as a rock or the hero, without its position. */
export interface ThingPiece {
  kind: 'thing';
  /** The thing's noun, such as `rock`. */
  name: string;
  facing: Direction;
  /** The loop of moves that the thing makes by itself. Empty for most things. */
  steps: readonly Move[];
  /** The index in `steps` of the thing's first move. */
  phase: number;
  /** A plate opens the gates of its channel. Empty unless the pack names one. */
  channel: string;
}

/** A word or a thing at its starting position. */
export type LevelPiece = (WordPiece | ThingPiece) & BoardCell;

/**
 * One puzzle, which players call a proof. Its `blocks` and `pieces` are laid out when either is
 * first read, so a list of levels should not read them.
 */
export interface Level {
  id: string;
  title: string;
  /** What the level teaches, which its board shows without being asked. Empty for most levels. */
  lesson: string;
  /** Empty if the level has no hint. */
  hint: string;
  width: number;
  height: number;
  /** The cells marked `#`, which nothing can enter. */
  readonly blocks: readonly BoardCell[];
  /** The starting pieces, in reading order. */
  readonly pieces: readonly LevelPiece[];
  /** The noun that each noun crumbles into when FRAIL. A noun that is not listed leaves nothing. */
  leaves: ReadonlyMap<string, string>;
  solution: readonly Move[] | null;
  /** The rules that the author claims every solution forms. */
  mustForm: readonly Rule[];
  /** The rules that the author claims every solution breaks. */
  mustBreak: readonly Rule[];
}

/** How to draw a noun that a pack defines. */
export interface CustomNounStyle {
  glyph: string;
  color: Rgb;
}

/** A set of levels: a built-in world, or one that a player made. */
export interface Pack {
  id: string;
  title: string;
  /** The nouns that the pack adds to the built-in ones. */
  nouns: ReadonlyMap<string, CustomNounStyle>;
  levels: readonly Level[];
  /** The JSON that the pack was read from. This is the form that is stored and shared. */
  source: unknown;
}

/** Why a pack was rejected. */
export interface PackProblem {
  /** A stable error code, such as `unknown_word`. */
  code: string;
  /** The problem's location in the JSON, such as `levels[2].rows[0]`. */
  path: string;
  /** One plain sentence that names the level, the place and the cause. */
  message: string;
}

/** The result of reading a pack: the valid pack, or its first problem. */
export type PackResult = { ok: true; pack: Pack } | { ok: false; problem: PackProblem };
