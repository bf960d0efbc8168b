import type { GameplayEffect } from './effect.ts';
import type { EnemyAttack } from './enemy.ts';
import type { GladiatorStats } from './stats.ts';
import type { EffectTrigger } from './upgrade.ts';

/** The definition of a playable gladiator. Its id is also its key in `LOOKS.actors`. */
export interface GladiatorKind {
  name: string;
  text: string;
  stats: GladiatorStats;
  shotLook: string;
  triggers: readonly EffectTrigger[];
  special: { name: string; text: string; effects: readonly GameplayEffect[] };
  /**
   * The attacks of an enemy that copies this gladiator's gun and special, as the final boss does.
   */
  mirror: { gun: readonly EnemyAttack[]; special: readonly EnemyAttack[] };
}
