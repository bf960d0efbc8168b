import type { Hazard } from './vocabulary/enemy.ts';

export const FALLING_STONE: Hazard = {
  look: 'stone',
  name: 'falling stone',
  radius: 5,
  warnTicks: 36,
  activeTicks: 5,
  heavy: true,
};

export const FIRE_POT: Hazard = {
  look: 'flames',
  name: 'a fire pot',
  radius: 4.5,
  warnTicks: 36,
  activeTicks: 105,
};
