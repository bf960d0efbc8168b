import type { StatName } from './types/stats.ts';

/** How a card displays a stat, always in a player's terms and never in arena units. */
export interface StatLabel {
  label: string;
  /**
   * `relative` is a percentage of the value that the gladiator starts with, `percent` shows 1 as
   * 100%, and a `switch` is only on or off, so cards leave it to their text.
   */
  format: 'count' | 'relative' | 'percent' | 'seconds' | 'per_second' | 'switch';
}

export const STAT_LABELS: Readonly<Record<StatName, StatLabel>> = {
  maxHealth: { label: 'Hearts', format: 'count' },
  unitsPerSecond: { label: 'Speed', format: 'relative' },
  dashes: { label: 'Dashes', format: 'count' },
  dashDistance: { label: 'Dash', format: 'relative' },
  dashCooldownTicks: { label: 'Cooldown', format: 'seconds' },
  parryRadius: { label: 'Parry', format: 'relative' },
  damage: { label: 'Damage', format: 'relative' },
  shotsPerSecond: { label: 'Rate', format: 'per_second' },
  range: { label: 'Range', format: 'relative' },
  shotUnitsPerSecond: { label: 'Flight', format: 'relative' },
  shotsPerVolley: { label: 'Shots', format: 'count' },
  fanTurns: { label: 'Spread', format: 'relative' },
  pierce: { label: 'Pierce', format: 'count' },
  bounces: { label: 'Bounces', format: 'count' },
  homingTurnsPerSecond: { label: 'Homing', format: 'switch' },
  shotRadius: { label: 'Width', format: 'relative' },
  swayTurns: { label: 'Sway', format: 'switch' },
  shotsReturn: { label: 'Return', format: 'switch' },
  shotsCutShots: { label: 'Cut shots', format: 'switch' },
  blades: { label: 'Blades', format: 'count' },
  bladeDamage: { label: 'Blade cut', format: 'count' },
  bladesCutShots: { label: 'Cut shots', format: 'switch' },
  wheelWidening: { label: 'Wheel', format: 'switch' },
  extraLeaps: { label: 'More leaps', format: 'count' },
  specialRate: { label: 'Charge', format: 'percent' },
  favourRate: { label: 'Favour', format: 'percent' },
  coinRate: { label: 'Coins', format: 'percent' },
  magnetRange: { label: 'Magnet', format: 'relative' },
  priceScale: { label: 'Prices', format: 'percent' },
};
