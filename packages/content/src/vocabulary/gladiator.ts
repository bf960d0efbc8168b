import type { Effect } from './effect.ts';
import type { Attack } from './enemy.ts';
import type { Stats } from './stats.ts';
import type { Trigger } from './upgrade.ts';

/** Its id is also the key of its look. */
export interface GladiatorKind {
  name: string;
  text: string;
  stats: Stats;
  shotLook: string;
  triggers: readonly Trigger[];
  special: { name: string; text: string; effects: readonly Effect[] };
  /** Its gun and special in an enemy's hands. */
  mirror: { gun: readonly Attack[]; special: readonly Attack[] };
}
