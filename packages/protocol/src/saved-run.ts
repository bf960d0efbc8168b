import type { Checkpoint, RunStart } from './run-checkpoint.ts';

/**
 * A run that the player can continue. Its id stays the same each time it is continued and saved.
 */
export interface SavedRun extends RunStart {
  id: string;
  /** An ISO timestamp. */
  savedAt: string;
  /** Whether any part of the run was played with the game speed setting below 100%. */
  slowed: boolean;
  /** Whether the run has been continued before. An older file lacks this. */
  continued?: boolean;
  checkpoint: Checkpoint;
  /** What feats have counted over the run so far, such as hits taken. An older file lacks this. */
  featCounts?: Partial<Record<string, number>>;
}

/** A saved run as the Saved runs screen lists it. */
export interface SavedRunListing extends SavedRun {
  /** True if another running copy of the game is playing this run. */
  isOpenElsewhere: boolean;
}
