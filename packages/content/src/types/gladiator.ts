import type { Effect } from './effect.ts';
import type { Attack } from './enemy.ts';
import type { Stats } from './stats.ts';
import type { Trigger } from './upgrade.ts';

/** The definition of a playable gladiator. Its id is also its key in `LOOKS.actors`. */
export interface GladiatorKind {
  name: string;
  text: string;
  stats: Stats;
  shotLook: string;
  triggers: readonly Trigger[];
  special: { name: string; text: string; effects: readonly Effect[] };
  /**
   * The attacks of an enemy that copies this gladiator's gun and special, as the final boss does.
   */
  mirror: { gun: readonly Attack[]; special: readonly Attack[] };
}
