// A run is one game in the arena, from its first wave to game over.

export type GameMode = 'campaign' | 'daily' | 'blitz' | 'training';

/** The Game speed, in percent, of a run that is not slowed. */
export const FULL_SPEED = 100;

/** The options that a run starts with. Together with the commands, they determine every tick. */
export interface RunOptions {
  mode: GameMode;
  seed: string;
  difficulty: string;
  /** The id of each player's gladiator. */
  gladiators: string[];
  /**
   * Starting above wave 1 makes a practice run, which gets upgrades to match and sets no record.
   */
  firstWave: number;
  /** The players' names, in co-op. */
  names?: string[];
  /** The rank, from 1 to 10, whose conditions apply. Absent for a run without a rank. */
  rank?: number;
  /** The sorted ids of the upgrades that are never offered. Absent if every card is in the pool. */
  lockedCards?: string[];
  /** Set if the rank was not yet open to the player, which makes the run practice. */
  practice?: true;
}

/** The options of a run that has not started. With `seed: null`, it gets a random seed. */
export type NewRunOptions = Omit<RunOptions, 'seed'> & { seed: string | null };

/** Tells apart the results of one run, which has one for each time that it was left. */
export type RunResultKey = Pick<RunSummary, 'score' | 'ticks'>;

/** The results of a run, which the game-over screen shows and Records keeps. */
export interface RunSummary {
  /** `fell` means defeated. A won run stays `won`, however the endless waves after it end. */
  outcome: 'fell' | 'won' | 'quit';
  score: number;
  wave: number;
  ticks: number;
  kills: number;
  parries: number;
  /** The cause of death, such as `a Hound`; `null` unless the run ended in a defeat. */
  killedBy: string | null;
  /** The names of the first player's upgrades, in the order taken. */
  build: string[];
  /** The level of Favour, sampled at even intervals over the run. */
  favourChart: number[];
  /** The ids of the enemies that appeared. */
  met: string[];
  /** The ids of the first player's masteries, in the order reached. Older replays lack this. */
  masteries?: string[];
  /**
   * For each player, the damage dealt by source: `gun`, `special`, `gladiator` (what is innate to
   * it), an upgrade's id, `SCHOOL-bonus` or `SCHOOL-mastery`. Older replays lack this.
   */
  damage?: Record<string, number>[];
}
