import type { GameplayEffect } from './effect.ts';
import type { StatName } from './stats.ts';

export interface UpgradeKind {
  name: string;
  icon: 'gun' | 'dash' | 'special' | 'body' | 'crowd';
  /** The card's description. The card also lists each stat change, with values before and after. */
  text: string;
  /** The maximum number of times that a player can take this upgrade. */
  limit: number;
  /** Set if the upgrade also has a drawback. */
  bargain?: true;
  /**
   * Set on a fusion: an upgrade that is offered only to a player who has both of these upgrades.
   */
  fusionOf?: readonly [string, string];
  changes?: readonly StatChange[];
  triggers?: readonly EffectTrigger[];
}

export type StatChange = { stat: StatName; add: number } | { stat: StatName; times: number };

/** Applies an effect whenever a certain event happens to the gladiator. */
export interface EffectTrigger {
  on: TriggerEvent;
  /** If set to N, the trigger fires only on every Nth event. */
  every?: number;
  effect: GameplayEffect;
}

export type TriggerEvent =
  /** A shot from the gun hits an enemy. */
  | 'hit'
  | 'kill'
  | 'volley'
  | 'special'
  | 'hurt'
  | 'dash'
  /** Fires on each tick of a dash. */
  | 'dash_step'
  | 'dash_end'
  /** A shot is parried. The effect is aimed back in the direction that the shot came from. */
  | 'parry';
