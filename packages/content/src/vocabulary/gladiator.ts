import type { Effect } from './effect.ts';
import type { Stats } from './stats.ts';

/** Its id is also the key of its look. */
export interface GladiatorKind {
  name: string;
  stats: Stats;
  shotLook: string;
  special: { name: string; effects: readonly Effect[] };
}
