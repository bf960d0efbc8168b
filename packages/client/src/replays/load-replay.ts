// Each function here throws a `ReplayError`, with a message for the player, if there is nothing to watch.
import type { FileReadResult, Store } from '@void-gladiator/persistence';
import type { RunResultKey } from '@void-gladiator/protocol';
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

/**
 * Joins a stored run's replay files, in order, and skips any that will not open. It stops after the
 * last file that ends at `result`, if there is one.
 */
export function loadRunReplay(store: Store, runId: string, result?: RunResultKey): ReplaySource {
  const replays: Replay[] = [];
  let lastError = new ReplayError('No replay of this run is kept.');
  for (const { path } of store.replays.list().filter((file) => file.runId === runId)) {
    try {
      replays.push(loadReplay((maxBytes) => store.replays.read(path, maxBytes)));
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      lastError = error;
    }
  }
  if (replays.length === 0) throw lastError;
  const last = replays.findLastIndex(
    ({ summary }) => result && summary?.score === result.score && summary.ticks === result.ticks,
  );
  const watched = last === -1 ? replays : replays.slice(0, last + 1);
  return watched.map(createReplaySource).reduce(joinReplaySources);
}

export function findLatestReplayFile(store: Store): { runId: string; path: string } {
  const latest = store.replays.list().at(-1);
  if (!latest) throw new ReplayError('there is no replay yet. Play a run, or name a replay file.');
  return latest;
}
