import type { Command } from './command.ts';
import type { View } from './view.ts';

export type GameMode = 'campaign' | 'daily' | 'blitz' | 'training';

/** All that a run starts from. With its commands, this fixes every tick. */
export interface RunOptions {
  mode: GameMode;
  seed: string;
  difficulty: string;
  /** One gladiator's id for each player. */
  gladiators: string[];
  /** Above 1 the run is practice: it starts with a fitting build, and sets no record. */
  firstWave: number;
  /** In co-op, what each player is called. */
  names?: string[];
}

/** The options of a run that has not started. With `seed: null`, it gets a random seed. */
export type NewRunOptions = Omit<RunOptions, 'seed'> & { seed: string | null };

/** How a run went: what game over shows, and the records keep. */
export interface RunSummary {
  /** A run that has been won stays won, however the waves after the victory end. */
  outcome: 'fell' | 'won' | 'quit';
  score: number;
  wave: number;
  ticks: number;
  kills: number;
  parries: number;
  /** What dealt the last blow, such as `a Hound`; `null` unless the run ended in a fall. */
  killedBy: string | null;
  /** The names of the first player's upgrades, in the order taken. */
  build: string[];
  /** Favour, sampled evenly from start to end. */
  favourChart: number[];
  /** The ids of the enemies that appeared. */
  met: string[];
}

/** A run in progress, wherever it is simulated. */
export interface Match {
  readonly options: RunOptions;
  /** Moves on by one tick. */
  advance(commands: readonly Command[]): void;
  view(): View;
  summary(): RunSummary;
}
