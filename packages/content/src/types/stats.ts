import { TICKS_PER_SECOND } from '@void-gladiator/shared';

/** The stats that a gladiator starts with, and that upgrades change. */
export interface GladiatorStats {
  maxHealth: number;
  unitsPerSecond: number;
  dashes: number;
  dashDistance: number;
  dashCooldownTicks: number;
  parryRadius: number;
  damage: number;
  shotsPerSecond: number;
  range: number;
  shotUnitsPerSecond: number;
  shotsPerVolley: number;
  /** The angle between neighbouring shots of a volley. */
  fanTurns: number;
  /** How many enemies a shot passes through. */
  pierce: number;
  bounces: number;
  homingTurnsPerSecond: number;
  /** How many blades orbit the gladiator. */
  blades: number;
  /** Multiplies every gain in the special's charge. */
  specialRate: number;
  /** Multiplies all Favour gained. */
  favourRate: number;
}

export type StatName = keyof GladiatorStats;

/** How an upgrade card displays a stat. */
export interface StatLabel {
  label: string;
  /** A card shows the value times `scale`, followed by `unit`. */
  scale: number;
  unit: string;
}

const unscaled = (label: string, unit = ''): StatLabel => ({ label, scale: 1, unit });

export const STAT_LABELS: Readonly<Record<StatName, StatLabel>> = {
  maxHealth: unscaled('Health'),
  unitsPerSecond: unscaled('Speed'),
  dashes: unscaled('Dashes'),
  dashDistance: unscaled('Dash'),
  dashCooldownTicks: { label: 'Cooldown', scale: 1 / TICKS_PER_SECOND, unit: 's' },
  parryRadius: unscaled('Parry'),
  damage: unscaled('Damage'),
  shotsPerSecond: unscaled('Rate', '/s'),
  range: unscaled('Range'),
  shotUnitsPerSecond: unscaled('Flight'),
  shotsPerVolley: unscaled('Shots'),
  fanTurns: { label: 'Spread', scale: 360, unit: '°' },
  pierce: unscaled('Pierce'),
  bounces: unscaled('Bounces'),
  homingTurnsPerSecond: { label: 'Turn', scale: 360, unit: '°/s' },
  blades: unscaled('Blades'),
  specialRate: { label: 'Charge', scale: 100, unit: '%' },
  favourRate: { label: 'Favour', scale: 100, unit: '%' },
};
