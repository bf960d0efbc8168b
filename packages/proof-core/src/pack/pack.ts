// A pack once it has been normalized: checked, in small letters, and with every default filled in.
import type { Direction, Rgb } from '@void-gladiator/protocol';
import type { Move, Rule } from '../words.ts';

export interface Word {
  kind: 'word';
  name: string;
}

export interface Thing {
  kind: 'thing';
  /** Its noun. */
  name: string;
  facing: Direction;
  /** The loop that it walks by itself; empty for most things. */
  steps: readonly Move[];
  /** The index of its first step. */
  phase: number;
  /** A plate opens the gates of its channel. Empty unless the pack names one. */
  channel: string;
}

/** Cells count from 0 at the top left. */
export interface Place {
  x: number;
  y: number;
}

export type Piece = (Word | Thing) & Place;

export interface Level {
  id: string;
  title: string;
  /** Empty if there is none. */
  hint: string;
  width: number;
  height: number;
  /** The cells marked `#`. */
  blocks: readonly Place[];
  /** In reading order. */
  pieces: readonly Piece[];
  /** What each noun crumbles into when it is frail. One that is left out leaves nothing. */
  leaves: ReadonlyMap<string, string>;
  solution: readonly Move[] | null;
  mustForm: readonly Rule[];
  mustBreak: readonly Rule[];
}

export interface PackNoun {
  glyph: string;
  color: Rgb;
}

export interface Pack {
  id: string;
  title: string;
  /** The nouns that the pack adds to the built-in ones. */
  nouns: ReadonlyMap<string, PackNoun>;
  levels: readonly Level[];
  /** The JSON that it was read from, which is what is stored and shared. */
  source: unknown;
}

export interface PackProblem {
  /** Such as `unknown_word`. */
  code: string;
  /** Where in the file, such as `levels[2].rows[0]`. */
  path: string;
  /** One plain sentence that names the level, the place and the cause. */
  message: string;
}

export type PackResult = { ok: true; pack: Pack } | { ok: false; problem: PackProblem };
