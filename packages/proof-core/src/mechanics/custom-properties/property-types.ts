// A property that a pack declares as data: effects, and the triggers that set them off. `self` is a
// piece that has the property, and `other` is the piece that set off the trigger.
import { DIRECTIONS, type Rgb } from '@void-gladiator/protocol';
import type { RuleProperty } from '../../words-and-moves.ts';

/** In these, `other` has just stepped: into self's cell, out of it, or away from the next cell. */
export const STEP_TRIGGERS = ['onEnter', 'onLeave', 'onStepAway'] as const;
export const TRIGGERS = [...STEP_TRIGGERS, 'onContact', 'eachTurn'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** `onward` and `back` go by other's step. The last three go by the way that self faces. */
export const STEP_DIRECTIONS = ['onward', 'back'] as const;
export const FACING_DIRECTIONS = ['facing', 'clockwise', 'anticlockwise'] as const;
export const EFFECT_DIRECTIONS = [...DIRECTIONS, ...STEP_DIRECTIONS, ...FACING_DIRECTIONS] as const;
export type EffectDirection = (typeof EFFECT_DIRECTIONS)[number];

export type EffectAction =
  | { action: 'move' | 'turn'; direction: EffectDirection }
  | { action: 'become' | 'make'; noun: string }
  | { action: 'teleport' | 'destroy' };

export type Effect = EffectAction & {
  target: 'self' | 'other';
  /** A noun or a property that `other` must have, or `null` for any piece. */
  only: string | null;
};

export interface CustomProperty {
  name: string;
  color: Rgb;
  /** One line that the board shows. */
  explanation: string;
  /** The built-in properties that come with this one. */
  includes: readonly RuleProperty[];
  effects: Readonly<Record<Trigger, readonly Effect[]>>;
}

export const listEffects = ({ effects }: CustomProperty): Effect[] => Object.values(effects).flat();

/** Whether the way that a piece faces matters when it has this property. */
export const usesFacing = (property: CustomProperty): boolean =>
  listEffects(property).some(
    (effect) =>
      'direction' in effect && FACING_DIRECTIONS.some((each) => each === effect.direction),
  );
