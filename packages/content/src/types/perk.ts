import type { GameplayEffect } from './effect.ts';
import type { StatName } from './stats.ts';

/** What an upgrade, a school's bonus or its mastery gives to a gladiator. */
export interface Perk {
  name: string;
  /** The description. A card also lists each stat change, with its values before and after. */
  text: string;
  changes?: readonly StatChange[];
  triggers?: readonly EffectTrigger[];
  /** Multiplies all the damage that the gladiator deals while the condition holds. */
  damageBonus?: { when: PerkCondition; times: number };
  /** Replaces the look of the gun's shots. */
  shotLook?: string;
  /** As `shotLook`, but it gives way to any perk that has a `shotLook`. */
  fallbackShotLook?: string;
}

export type StatChange = { stat: StatName; add: number } | { stat: StatName; times: number };

/** Applies an effect whenever a certain event happens to the gladiator. */
export interface EffectTrigger {
  on: TriggerEvent;
  /** Events at which the condition does not hold are ignored, and do not count toward `every`. */
  when?: PerkCondition;
  /** If set to N, the trigger fires only on every Nth event. */
  every?: number;
  /** After it fires, the trigger ignores events for this long. */
  cooldownTicks?: number;
  /**
   * Without this, the effect happens where the event did. With `aimed` it does too, but faces the
   * nearest enemy. With `enemies`, it happens at that many random enemies. A trigger that needs an
   * enemy waits for an event at which there is one.
   */
  target?: 'aimed' | { enemies: number };
  effect: GameplayEffect;
}

export type TriggerEvent =
  /** Every tick of a wave. With `every`, it makes a timer. */
  | 'tick'
  /** A shot from the gun hits an enemy. */
  | 'hit'
  /** An orbiting blade hits an enemy. The effect faces away from the gladiator. */
  | 'blade_hit'
  | 'kill'
  | 'volley'
  | 'special'
  | 'hurt'
  | 'dash'
  /** Fires on each tick of a dash. */
  | 'dash_step'
  /** A dash passes through an enemy. It fires once for each enemy. */
  | 'dash_through'
  | 'dash_end'
  /** A shot is parried. The effect is aimed back in the direction that the shot came from. */
  | 'parry'
  | 'coin'
  /** Favour rises to a new level. */
  | 'favour_up'
  | 'wave_clear';

/** A condition on the enemy never holds at an event that has none. */
export type PerkCondition =
  | { type: 'enemy_burning' }
  | { type: 'enemy_stunned' }
  | { type: 'enemy_unhurt' }
  /** The enemy's edge is within `COINS.closeRange` of the gladiator. */
  | { type: 'enemy_close' }
  /** The enemy is a common one, with at most this share of its health. */
  | { type: 'enemy_weak'; share: number }
  | { type: 'favour'; minLevel: number }
  | { type: 'coins'; min: number }
  | { type: 'moving' }
  | { type: 'parried'; withinTicks: number }
  /** No gladiator has been hit in this wave. */
  | { type: 'wave_unhurt' };
