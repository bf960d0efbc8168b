// Hazards that several enemies, waves, ranks or edicts share.
import type { HazardSpec, HazardLinesAttack } from './types/enemy.ts';

/** A duration longer than any wave, for hazards that must last until the wave ends. */
export const ALL_WAVE_TICKS = 1_000_000;

export const FALLING_STONE: HazardSpec = {
  look: 'stone',
  name: 'falling stone',
  radius: 5,
  warnTicks: 36,
  activeTicks: 5,
  heavy: true,
};

export const FIRE_POT: HazardSpec = {
  look: 'flames',
  name: 'a fire pot',
  radius: 4.5,
  warnTicks: 36,
  activeTicks: 105,
};

/** The net that enemies throw. It slows a gladiator and deals no damage. */
export const ENEMY_NET: HazardSpec = {
  look: 'web',
  name: 'a net',
  radius: 6.5,
  warnTicks: 20,
  activeTicks: 150,
  slowsTo: 0.45,
};

/** Lines along the four walls of the 78 by 40 arena. */
export const WALL_LINES: HazardLinesAttack['lines'] = [
  { x: 0, y: 0, facing: 0, length: 78 },
  { x: 0, y: 40, facing: 0, length: 78 },
  { x: 0, y: 0, facing: 0.25, length: 40 },
  { x: 78, y: 0, facing: 0.25, length: 40 },
];

/** Vertical hazard lines of the arena's full height, one at each x. */
export const verticalLines = (...xs: number[]): HazardLinesAttack['lines'] =>
  xs.map((x) => ({ x, y: 0, facing: 0.25, length: 40 }));

/** Horizontal hazard lines of the arena's full width, one at each y. */
export const horizontalLines = (...ys: number[]): HazardLinesAttack['lines'] =>
  ys.map((y) => ({ x: 0, y, facing: 0, length: 78 }));
