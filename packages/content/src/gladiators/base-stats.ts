import type { GladiatorStats } from '../types/stats.ts';

export const BASE_STATS: GladiatorStats = {
  maxHealth: 5,
  unitsPerSecond: 20,
  dashes: 1,
  dashDistance: 11,
  dashCooldownTicks: 33,
  parryRadius: 2.5,
  damage: 10,
  shotsPerSecond: 4,
  range: 28,
  shotUnitsPerSecond: 66,
  shotsPerVolley: 1,
  fanTurns: 0.02,
  pierce: 0,
  bounces: 0,
  homingTurnsPerSecond: 0,
  blades: 0,
  specialRate: 1,
  favourRate: 1,
};
