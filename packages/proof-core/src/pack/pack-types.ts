// The types of a normalized pack: validated, with names in lower case and every default filled in.
import type { BoardCell, Direction, Rgb } from '@void-gladiator/protocol';
import type { CustomProperty } from '../mechanics/custom-properties/property-types.ts';
import type { Script } from '../mechanics/scripts/script-types.ts';
import type { Move, Rule, RulesVersion } from '../words-and-moves.ts';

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

/** The rules that a pack's levels are played by. All its levels share one. */
export interface Language {
  rules: RulesVersion;
  properties: readonly CustomProperty[];
  /** The mechanics in a trusted pack's code. A pack that has any cannot be stored or shared. */
  scripts: readonly Script[];
  /** The nouns that the properties and scripts can put on a board. */
  creatableNouns: readonly string[];
}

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
  language: Language;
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

/** How a noun that a pack defines looks and sounds. */
export interface CustomNounStyle {
  glyph: string;
  color: Rgb;
  /** An 8 by 8 sprite, in the format of `ThingLook.pixels`. */
  pixels?: readonly string[] | undefined;
  /** The id of a sound effect. */
  sound?: string | undefined;
}

/** A set of levels: a built-in world, or one that a player made. */
export interface Pack {
  id: string;
  title: string;
  /** The world's colour, if the pack gives one. */
  color: Rgb | null;
  language: Language;
  /** The nouns that the pack adds to the built-in ones. */
  nouns: ReadonlyMap<string, CustomNounStyle>;
  levels: readonly Level[];
  /** The value that the pack was read from. As JSON, this is the form that is stored and shared. */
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
