import { LOOKS } from '@void-gladiator/content';
import { RULES_ID, type LocalMatch } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import { TICKS_PER_SECOND, type Command, type RunStart } from '@void-gladiator/protocol';
import { createRecorder } from '@void-gladiator/replay';

/** The most that a kill can lose. Shorter pieces compress worse, and longer ones hold up a frame. */
const FLUSH_TICKS = TICKS_PER_SECOND;

/** One sitting of a run, on its way into `replays/`. */
export interface Recording {
  /** Call it after the bout has advanced by these commands. */
  tick(commands: readonly Command[]): void;
  /** Finishes the file, and clears out the replays that are no longer kept. */
  end(): void;
}

export function startRecording(
  store: Store,
  runId: string,
  start: RunStart,
  match: LocalMatch,
): Recording {
  const { write, flush } = store.replays.create(runId, new Date());
  const recorder = createRecorder({ start, rulesId: RULES_ID, looks: LOOKS, write });
  let ticks = 0;
  return {
    tick(commands) {
      recorder.tick(commands, match);
      if (++ticks % FLUSH_TICKS === 0) flush();
    },
    end() {
      if (ticks === 0) return;
      recorder.end(match.summary());
      flush();
      store.pruneReplays();
    },
  };
}
