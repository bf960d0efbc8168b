import { createGetterById } from './lookup.ts';
import type { AllyKind } from './types/ally.ts';
import type { GameplayEffect } from './types/effect.ts';
import type { EffectTrigger } from './types/perk.ts';

const hunter = (unitsPerSecond: number, everyTicks: number, effect: GameplayEffect): AllyKind => ({
  unitsPerSecond,
  reach: 2.5,
  attack: { type: 'effect', everyTicks, effect },
});

const maul = (radius: number, damage: number): GameplayEffect => ({
  type: 'area',
  look: 'maul',
  radius,
  ticks: 5,
  damage,
  push: 2,
});

export const ALLIES: Readonly<Record<string, AllyKind>> = {
  panther: { unitsPerSecond: 30, reach: 3, attack: { type: 'gun', damageScale: 2, look: 'claw' } },
  double: { unitsPerSecond: 0, attack: { type: 'gun', damageScale: 0.7, look: 'wind-shot' } },
  mastiff: hunter(26, 15, { type: 'damage', damage: 16 }),
  bear: hunter(18, 30, maul(4, 40)),
  lion: hunter(32, 15, maul(4.5, 35)),
  'flying-sword': hunter(44, 10, { type: 'damage', damage: 12 }),
  'dust-devil': hunter(14, 10, { type: 'area', look: 'gale', radius: 3.5, ticks: 5, damage: 8 }),
  'storm-cloud': {
    unitsPerSecond: 14,
    reach: 10,
    attack: {
      type: 'effect',
      everyTicks: 15,
      effect: { type: 'chain', leaps: 3, reach: 14, damage: 20 },
    },
  },
};

export const getAllyKind = createGetterById('ally', ALLIES);

/** A trigger that keeps `max` allies with the gladiator, by renewing them before their time is up. */
export const keepAllies = (ally: string, max: number): EffectTrigger => ({
  on: 'tick',
  every: 10,
  effect: { type: 'ally', ally, max, ticks: 90 },
});
