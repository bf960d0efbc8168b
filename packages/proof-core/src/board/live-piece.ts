import type { Direction } from '@void-gladiator/protocol';
import type { Place } from '../pack/pack.ts';
import type { Move, Property } from '../words.ts';

/** A piece as it stands between turns. */
export interface LivePiece extends Place {
  /** Stays the same from turn to turn, and through a transform. */
  id: number;
  kind: 'thing' | 'word';
  name: string;
  facing: Direction;
  channel: string;
  /** It is a word, and part of a sentence. */
  inRule: boolean;
  /** It is a gate, and open for the coming turn. */
  open: boolean;
  /** What the rules say of a thing. A word has none. */
  properties: readonly Property[];
  /** `null` unless it has `steps`. */
  nextStep: Move | null;
}
