import type { FixtureView } from '@void-gladiator/protocol';
import type { Hazard } from './enemy.ts';
import type { Weather } from './terms.ts';

/** A wave in its place. */
export interface Stage {
  ground: Ground;
  wave: Wave;
  /** Multiplies the health of common enemies, and of elites and bosses. */
  toughness: { common: number; champion: number };
  /** Multiplies how fast enemies walk and their shots fly. Warnings keep their length. */
  pace: number;
}

export interface Act {
  ground: Ground;
  waves: readonly Wave[];
}

export interface Ground {
  name: string;
  /** The key of its floor's look. */
  floor: string;
  fixtures: readonly FixtureView[];
  /** The vents erupt one after another. */
  eruption?: { hazard: Hazard; everyTicks: number };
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
  weather?: Weather;
  lesson?: Lesson;
}

/** A wave that ends when the player has done something. Its script repeats until then. */
export interface Lesson {
  title: string;
  text: string;
  /** `walk` counts units, `halt` counts stops, and the rest count their events. */
  goal: 'walk' | 'halt' | 'dash' | 'parry' | 'special';
  count: number;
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
