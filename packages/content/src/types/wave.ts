import type { ArenaFixtureView } from '@void-gladiator/protocol';
import type { HazardSpec } from './enemy.ts';
import type { FallingHazards } from './modifiers.ts';

/** Everything that defines one wave: its map, its contents and its enemy scaling. */
export interface WaveSpec {
  /** The map that the wave is fought on. */
  map: ArenaMap;
  wave: WaveContents;
  /** Multiplies enemy health. */
  healthScale: { common: number; eliteOrBoss: number };
  /** Multiplies the speed of enemies and their shots. Attack warnings last as long as usual. */
  speedScale: number;
}

/** Consecutive campaign waves that share a map. */
export interface CampaignAct {
  map: ArenaMap;
  waves: readonly WaveContents[];
}

/** The arena's floor, and the pillars or vents on it. */
export interface ArenaMap {
  name: string;
  /** A key into `LOOKS.floors`. */
  floor: string;
  fixtures: readonly ArenaFixtureView[];
  /**
   * The hazard that the floor's fire vents produce. The vents erupt one at a time, `everyTicks`
   * apart.
   */
  eruption?: { hazard: HazardSpec; everyTicks: number };
}

/** What happens in a wave: its spawns, falling hazards, tip and training lesson. */
export interface WaveContents {
  /** The id of an enemy that is new in this wave. One spawns first, alone, with a name banner. */
  introduces?: string;
  /** A tip that is shown on the message line when the wave starts. */
  tip?: string;
  /** Groups of enemies that spawn at fixed times. */
  script?: readonly SpawnGroup[];
  /** Groups of enemies that are generated from the run's seed. */
  randomSpawns?: RandomSpawns;
  fallingHazards?: FallingHazards;
  lesson?: TrainingLesson;
}

/** A goal that ends a Training wave. The wave's `script` repeats until the goal is met. */
export interface TrainingLesson {
  title: string;
  text: string;
  /** What `count` counts: units walked for `walk`, stops for `halt`, and otherwise times done. */
  goal: 'walk' | 'halt' | 'dash' | 'parry' | 'special';
  count: number;
}

/** Enemies of one kind that spawn together. */
export interface SpawnGroup {
  atTick: number;
  enemy: string;
  /** If set, the run's seed chooses between `enemy` and this, with equal chances. */
  alternative?: string;
  count: number;
  formation: SpawnFormation;
}

/**
 * Random spawns: each enemy uses its `EnemyKind.cost` out of `budget`, which is spent in `groups`
 * equal groups over `ticks`.
 */
export interface RandomSpawns {
  budget: number;
  groups: number;
  ticks: number;
  /** The relative chance of each enemy, by id. */
  weights: Readonly<Record<string, number>>;
}

/** The shape in which a group of enemies spawns. */
export type SpawnFormation = 'cluster' | 'line' | 'pincer' | 'ring' | 'corners' | 'centre';
