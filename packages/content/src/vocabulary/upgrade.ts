import type { Effect } from './effect.ts';
import type { Stat } from './stats.ts';

export interface UpgradeKind {
  name: string;
  icon: 'gun' | 'dash' | 'special' | 'body' | 'crowd';
  /** Exactly what it does. The card adds each stat change, before and after. */
  text: string;
  /** How many times it can be taken. */
  limit: number;
  /** Set if it has a price. */
  bargain?: true;
  /** A fusion is offered only to a player who holds both of these. */
  fusionOf?: readonly [string, string];
  changes?: readonly StatChange[];
  triggers?: readonly Trigger[];
}

export type StatChange = { stat: Stat; add: number } | { stat: Stat; times: number };

export interface Trigger {
  on: Moment;
  /** Only each such moment counts: 4 is every fourth. */
  every?: number;
  effect: Effect;
}

export type Moment =
  /** A shot from the gun strikes an enemy. */
  | 'hit'
  | 'kill'
  | 'volley'
  | 'special'
  | 'hurt'
  | 'dash'
  /** Each tick of a dash. */
  | 'dash_step'
  | 'dash_end'
  /** Faces back the way the parried shot came. */
  | 'parry';
