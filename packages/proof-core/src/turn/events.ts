import type { Direction } from '@void-gladiator/protocol';
import type { Place } from '../pack/pack.ts';
import type { Rule } from '../words.ts';

/** The piece that an event befell, as it was just before. */
export interface EventPiece {
  id: number;
  kind: 'thing' | 'word';
  name: string;
}

export type Mover = 'player' | 'automaton';
export type Cause = 'sink' | 'melt' | 'defeat';

/** What a turn did, in the order that it happened. A piece may move once for each `Mover`. */
export type ProofEvent =
  | ({ type: 'moved'; from: Place; to: Place; by: Mover; pushed: boolean } & EventPiece)
  | ({ type: 'bumped'; at: Place; direction: Direction; by: Mover } & EventPiece)
  /** The first of `into` keeps the piece's id. */
  | ({ type: 'transformed'; at: Place; into: { id: number; name: string }[] } & EventPiece)
  | ({ type: 'destroyed'; at: Place; cause: Cause } & EventPiece)
  /** What it leaves, if anything, keeps its id. */
  | ({ type: 'crumbled'; at: Place; into: string | null } & EventPiece)
  /** `places` are the cells of the words that say the rule, or said it. */
  | { type: 'rule_formed' | 'rule_broken'; rule: Rule; places: Place[] }
  | ({ type: 'gate_opened' | 'gate_shut'; at: Place } & EventPiece)
  | ({ type: 'won'; at: Place } & EventPiece);
