// A built-in world is a pack in the file format of docs/proof-packs.md, and is read like any other.
import type { Direction } from '@void-gladiator/protocol';
import type { NounName } from '../nouns.ts';

type LegendPiece =
  | { word: string }
  | { thing: NounName; facing?: Direction; steps?: string; phase?: number; channel?: string };

/** From a character of the rows to a piece, or to a stack of them. */
export type Legend = Readonly<Record<string, LegendPiece | readonly LegendPiece[]>>;

interface Proof {
  id: string;
  title: string;
  hint: string;
  legend?: Legend;
  leaves?: NounName | Partial<Record<NounName, NounName>>;
  rows: readonly string[];
  /** A shortest one. */
  solution: string;
  mustForm?: readonly string[];
  mustBreak?: readonly string[];
}

export interface World {
  version: 1;
  rules: 1;
  id: string;
  title: string;
  legend: Legend;
  levels: readonly Proof[];
}
