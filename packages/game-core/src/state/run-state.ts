import type { BannerView, GameEvent, RunOptions, Version1Progress } from '@void-gladiator/protocol';
import type { Random, Vec } from '@void-gladiator/shared';
import type { ArenaState } from './entities.ts';
import type { CardOffer, Player } from './player.ts';

/**
 * The whole state of a run, as plain data: a copy made through JSON at any tick continues
 * identically. The rules id hashes this JSON, so renaming or reordering any field, at any depth,
 * changes the id.
 */
export interface RunState {
  options: RunOptions;
  tick: number;
  /**
   * The generator for combat. Each wave and each offer has a separate generator, so that a seed
   * gives the same waves and cards however the fights go.
   */
  random: { combat: Random };
  wave: WaveState;
  /** The active edicts' ids. Replace the array, never mutate it: `activeModifiers` caches by it. */
  edicts: readonly string[];
  favour: FavourState;
  players: Player[];
  /** Everything in the arena except the players. */
  world: ArenaState;
  ui: BannerAndMessageState;
  /** This tick's events for the renderer, and the remaining ticks of hit-stop (a brief freeze). */
  effects: { events: GameEvent[]; hitStopTicks: number };
  tally: RunTally;
  /** For a run that was saved before there was a pick after every wave: where it stood then. */
  migratedAt?: Version1Progress;
}

export interface WaveState {
  number: number;
  /**
   * `cleared` is the pause after a wave, `choosing` the card offers, and `ending` the pause before
   * game over.
   */
  stage: 'fighting' | 'cleared' | 'choosing' | 'ending' | 'over';
  /** The ticks since `stage` last changed. */
  stageTicks: number;
  /**
   * The time, in ticks, that `spawnQueue` is scheduled by. It runs faster while the arena is empty.
   */
  spawnClockTicks: number;
  /** The enemy groups that have yet to spawn, soonest first. */
  spawnQueue: ScheduledSpawn[];
  /**
   * The ticks spent waiting since the last spawn, with no group left or no room for the next one.
   */
  overtimeTicks: number;
  /** Whether no player has been hit in this wave, which earns a bonus. */
  unhurt: boolean;
  /** In Training, the progress toward the current lesson's goal. */
  lessonProgress: number;
  /** The card offers still to be made before the next wave. `encore` is "Retire" or "Fight on". */
  offersDue: CardOffer['kind'][];
  /** Set while the offers come before this wave, as the picks owed to a migrated run do. */
  isUnfought?: true;
}

/** A group of enemies of one kind that spawns at a set time, one at each of `points`. */
export interface ScheduledSpawn {
  atTick: number;
  enemy: string;
  points: Vec[];
  /** Whether a banner shows the enemy's name when the group spawns. */
  announced: boolean;
}

/** Favour is the score multiplier. Kills and parries raise it; idling and being hit lower it. */
export interface FavourState {
  points: number;
  /** The points earned so far in this tick, which `updateFavour` adds. */
  pendingPoints: number;
  /** The ticks since a player last dealt damage or parried. */
  idleTicks: number;
  /**
   * The highest Favour level since a player was last hit. The crowd throws a pickup only for a
   * level above this peak.
   */
  peak: number;
}

/** The message line and the banner that are on screen. */
export interface BannerAndMessageState {
  message: { text: string; ticksLeft: number } | null;
  banner: (BannerView & { ticksLeft: number }) | null;
}

/** The running totals from which the game-over summary is made. */
export interface RunTally {
  /** `null` while undecided. A run that was won stays won if the player fights on and falls. */
  outcome: 'fell' | 'won' | null;
  score: number;
  /** The run's play time in ticks, excluding time spent choosing cards. */
  ticks: number;
  kills: number;
  parries: number;
  killedBy: string | null;
  /** The ids of the enemy kinds that have appeared in this run. */
  met: string[];
  /** The Favour level, sampled at regular intervals. */
  favourChart: number[];
}
