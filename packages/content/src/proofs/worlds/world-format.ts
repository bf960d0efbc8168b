// A built-in world uses the pack format of docs/proof-packs.md, and is parsed like any other pack.
import type { Direction } from '@void-gladiator/protocol';
import type { BuiltInNoun } from '../nouns.ts';

type LegendPiece =
  | { word: string }
  | { thing: BuiltInNoun; facing?: Direction; steps?: string; phase?: number; channel?: string };

/** Maps each character in a level's `rows` to a piece, or to a stack of pieces. */
export type LevelLegend = Readonly<Record<string, LegendPiece | readonly LegendPiece[]>>;

interface BuiltInLevel {
  id: string;
  title: string;
  /** The word or idea that the level teaches, in a plain sentence that is always shown. */
  lesson?: string;
  hint: string;
  legend?: LevelLegend;
  /** What a FRAIL thing crumbles into: one noun for all things, or one for each noun. */
  leaves?: BuiltInNoun | Partial<Record<BuiltInNoun, BuiltInNoun>>;
  rows: readonly string[];
  /** A shortest solution, with one letter for each move. */
  solution: string;
  /** Rules that every solution forms, such as `FLAG IS WIN`. */
  mustForm?: readonly string[];
  /** Rules that every solution breaks. */
  mustBreak?: readonly string[];
}

export interface BuiltInWorld {
  version: 1;
  /** The version of the puzzle's rules that the world was made for. */
  rules: 1 | 2;
  id: string;
  title: string;
  /** The world's colour, as `#rrggbb`. */
  color?: string;
  legend: LevelLegend;
  levels: readonly BuiltInLevel[];
}
