import type { FixtureView } from '@void-gladiator/protocol';
import type { Hazard } from './enemy.ts';
import type { FallingHazards } from './modifiers.ts';

/** Everything that defines one wave: its map, its contents and its enemy scaling. */
export interface Stage {
  ground: ArenaMap;
  wave: Wave;
  /** Multiplies enemy health. `champion` covers elites and bosses. */
  toughness: { common: number; champion: number };
  /** Multiplies the speed of enemies and their shots. Attack warnings last as long as usual. */
  pace: number;
}

/** Consecutive campaign waves that share a map. */
export interface CampaignAct {
  ground: ArenaMap;
  waves: readonly Wave[];
}

/** The arena's floor, and the pillars or vents on it. */
export interface ArenaMap {
  name: string;
  /** A key into `LOOKS.floors`. */
  floor: string;
  fixtures: readonly FixtureView[];
  /** The hazard that the vents produce. They erupt one at a time, `everyTicks` apart. */
  eruption?: { hazard: Hazard; everyTicks: number };
}

/** What happens in a wave: its spawns, falling hazards, tip and training lesson. */
export interface Wave {
  /** The id of an enemy that is new in this wave. One spawns first, alone, with a name banner. */
  introduces?: string;
  /** A tip that is shown on the message line when the wave starts. */
  tip?: string;
  /** Groups of enemies that spawn at fixed times. */
  script?: readonly Group[];
  /** Groups of enemies that are generated from the run's seed. */
  draw?: Draw;
  weather?: FallingHazards;
  lesson?: Lesson;
}

/** A goal that ends a Training wave. The wave's `script` repeats until the goal is met. */
export interface Lesson {
  title: string;
  text: string;
  /** What `count` counts: units walked for `walk`, stops for `halt`, and otherwise times done. */
  goal: 'walk' | 'halt' | 'dash' | 'parry' | 'special';
  count: number;
}

/** Enemies of one kind that spawn together. */
export interface Group {
  atTick: number;
  enemy: string;
  count: number;
  formation: Formation;
}

/** Random spawns: `budget` is spent on enemies' `cost`, in `groups` equal groups over `ticks`. */
export interface Draw {
  budget: number;
  groups: number;
  ticks: number;
  /** The relative chance of each enemy, by id. */
  weights: Readonly<Record<string, number>>;
}

/** The shape in which a group of enemies spawns. */
export type Formation = 'cluster' | 'line' | 'pincer' | 'ring' | 'corners' | 'centre';
