// Each function here throws a `ReplayError`, with a message for the player, if there is nothing to watch.
import type { FileReadResult, Store } from '@void-gladiator/persistence';
import {
  createReplaySource,
  joinReplaySources,
  parseReplayFile,
  REPLAY_LIMITS,
  ReplayError,
  type Replay,
  type ReplaySource,
} from '@void-gladiator/replay';

/** `read` fetches the file's bytes, and refuses a file larger than `maxBytes`. */
export function loadReplay(read: (maxBytes: number) => FileReadResult): Replay {
  const file = read(REPLAY_LIMITS.bytes);
  if (!file.ok) throw new ReplayError(file.message);
  return parseReplayFile(file);
}

/** Joins all of a stored run's replay files, in order. It skips any that will not open. */
export function loadRunReplay(store: Store, runId: string): ReplaySource {
  const sources: ReplaySource[] = [];
  let lastError = new ReplayError('No replay of this run is kept.');
  for (const { path } of store.replays.list().filter((file) => file.runId === runId)) {
    try {
      sources.push(
        createReplaySource(loadReplay((maxBytes) => store.replays.read(path, maxBytes))),
      );
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      lastError = error;
    }
  }
  if (sources.length === 0) throw lastError;
  return sources.reduce(joinReplaySources);
}

export function findLatestReplayFile(store: Store): { runId: string; path: string } {
  const latest = store.replays.list().at(-1);
  if (!latest) throw new ReplayError('there is no replay yet. Play a run, or name a replay file.');
  return latest;
}
