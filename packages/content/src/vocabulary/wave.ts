import type { Hazard } from './enemy.ts';

export interface Act {
  name: string;
  /** The key of its floor's look. */
  floor: string;
  waves: readonly Wave[];
}

export interface Wave {
  /** An enemy that is new here: one comes first, alone, with its name. */
  introduces?: string;
  /** Shown on the message line as the wave starts. */
  tip?: string;
  /** Groups that come at set times. */
  script?: readonly Group[];
  /** Groups drawn by the seed. */
  draw?: Draw;
  /** A hazard that falls near a player, again and again. */
  weather?: { hazard: Hazard; everyTicks: number; scatter: number };
}

export interface Group {
  atTick: number;
  enemy: string;
  count: number;
  formation: Formation;
}

/** Spends `budget` on enemies' costs, in `groups` equal groups spread over `ticks`. */
export interface Draw {
  budget: number;
  groups: number;
  ticks: number;
  weights: Readonly<Record<string, number>>;
}

export type Formation = 'cluster' | 'line' | 'pincer' | 'ring' | 'corners' | 'centre';
