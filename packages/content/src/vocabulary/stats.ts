import { TICKS_PER_SECOND } from '@void-gladiator/shared';

/** The numbers that a gladiator starts with, and upgrades change. */
export interface Stats {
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
  blades: number;
  /** Multiplies all that charges the special. */
  specialRate: number;
  /** Multiplies all Favour gained. */
  favourRate: number;
}

export type Stat = keyof Stats;

export interface StatLabel {
  label: string;
  /** A card shows the value times `scale`, followed by `unit`. */
  scale: number;
  unit: string;
}

const plain = (label: string, unit = ''): StatLabel => ({ label, scale: 1, unit });

export const STAT_LABELS: Readonly<Record<Stat, StatLabel>> = {
  maxHealth: plain('Health'),
  unitsPerSecond: plain('Speed'),
  dashes: plain('Dashes'),
  dashDistance: plain('Dash'),
  dashCooldownTicks: { label: 'Cooldown', scale: 1 / TICKS_PER_SECOND, unit: 's' },
  parryRadius: plain('Parry'),
  damage: plain('Damage'),
  shotsPerSecond: plain('Rate', '/s'),
  range: plain('Range'),
  shotUnitsPerSecond: plain('Flight'),
  shotsPerVolley: plain('Shots'),
  fanTurns: { label: 'Spread', scale: 360, unit: '°' },
  pierce: plain('Pierce'),
  bounces: plain('Bounces'),
  homingTurnsPerSecond: { label: 'Turn', scale: 360, unit: '°/s' },
  blades: plain('Blades'),
  specialRate: { label: 'Charge', scale: 100, unit: '%' },
  favourRate: { label: 'Favour', scale: 100, unit: '%' },
};
