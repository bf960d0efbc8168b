import type {
  Match,
  Checkpoint,
  PlayerMovement,
  PlayerTally,
  RunOptions,
  View,
} from '@void-gladiator/protocol';
import { hashJson } from '@void-gladiator/shared';
import { captureCheckpoint, updateCheckpoint } from './checkpoint/capture.ts';
import { restoreRun } from './checkpoint/restore.ts';
import { createTallyCounter } from './player-tallies.ts';
import { captureMovements } from './prediction/capture-movement.ts';
import { createRun } from './state/create-run.ts';
import { step } from './step.ts';
import { projectView } from './view/project-view.ts';
import { summarizeRun } from './view/summary.ts';

/** A match that is simulated in this process, as opposed to one received from a host. */
export interface LocalMatch extends Match {
  /** Returns a hash of the whole state. Two runs with equal hashes continue identically. */
  hash(): string;
  /**
   * Returns the point from which a saved run would continue, or `null` once the run has ended. The
   * same object is returned until the checkpoint changes.
   */
  checkpoint(): Checkpoint | null;
  /** One for each player, in seat order. */
  movements(): PlayerMovement[];
  /** One for each player, in seat order. It is for co-op, where a match is never continued. */
  tallies(): PlayerTally[];
}

/** Starts a new run, or continues a saved one if a checkpoint is given. */
export function createMatch(options: RunOptions, from: Checkpoint | null = null): LocalMatch {
  const state = from ? restoreRun(options, from) : createRun(options);
  let checkpoint: Checkpoint | null = captureCheckpoint(state);
  const tallyCounter = createTallyCounter(state);
  let view: View | null = null;
  return {
    options,
    advance(commands) {
      tallyCounter.count(step(state, commands));
      checkpoint &&= updateCheckpoint(checkpoint, state);
      view = null;
    },
    view: () => (view ??= projectView(state)),
    summary: () => summarizeRun(state),
    checkpoint: () => checkpoint,
    movements: () => captureMovements(state),
    tallies: tallyCounter.tallies,
    hash: () => hashJson(state),
  };
}
