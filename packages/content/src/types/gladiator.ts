import type { GameplayEffect } from './effect.ts';
import type { EnemyAttack } from './enemy.ts';
import type { EffectTrigger } from './perk.ts';
import type { GladiatorStats } from './stats.ts';

/** The definition of a playable gladiator. Its id is also its key in `LOOKS.actors`. */
export interface GladiatorKind {
  name: string;
  text: string;
  /** Set if a new career must earn the gladiator with a feat. */
  unlockable?: true;
  stats: GladiatorStats;
  shotLook: string;
  /** What the gladiator does by nature, and the name that its damage is listed under. */
  trait?: { name: string; triggers: readonly EffectTrigger[] };
  special: { name: string; text: string; effects: readonly GameplayEffect[] };
  /**
   * The attacks of an enemy that copies this gladiator's gun and special, as the final boss does.
   */
  mirror: { gun: readonly EnemyAttack[]; special: readonly EnemyAttack[] };
}
