// Each function here throws a `ReplayError`, with a message for the player, if there is nothing to watch.
import type { FileReadResult, Store } from '@void-gladiator/persistence';
import type { RunResultKey } from '@void-gladiator/protocol';
import {
  parseRunFile,
  REPLAY_LIMITS,
  ReplayError,
  type RecordedRun,
  type Replay,
} from '@void-gladiator/replay';

/** `read` fetches the file's bytes, and refuses a file larger than `maxBytes`. */
export function loadRunFile(read: (maxBytes: number) => FileReadResult): RecordedRun {
  const file = read(REPLAY_LIMITS.bytes);
  if (!file.ok) throw new ReplayError(file.message);
  return parseRunFile(file);
}

/** Two guests who share a data folder may store a match's replay at the same moment. */
const isSecondCopy = (sitting: Replay, first: Replay | undefined): boolean =>
  sitting.header.start.checkpoint === null && sitting.text === first?.text;

/**
 * Reads a stored run's replay files, in order, and skips any that will not open. It stops after the
 * last file that ends at `result`, if there is one.
 */
export function loadStoredRun(store: Store, runId: string, result?: RunResultKey): RecordedRun {
  const replays: Replay[] = [];
  let isLastSkipped = false;
  let lastError = new ReplayError('No replay of this run is kept.');
  for (const { path } of store.replays.list().filter((file) => file.runId === runId)) {
    try {
      const { sittings } = loadRunFile((maxBytes) => store.replays.read(path, maxBytes));
      replays.push(...sittings.filter((sitting) => !isSecondCopy(sitting, replays[0])));
      isLastSkipped = false;
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      lastError = error;
      isLastSkipped = true;
    }
  }
  const last = replays.findLastIndex(
    ({ summary }) => result && summary?.score === result.score && summary.ticks === result.ticks,
  );
  const [first, ...later] = last === -1 ? replays : replays.slice(0, last + 1);
  if (!first) throw lastError;
  const isCutShort = isLastSkipped && last === -1;
  return { player: null, sittings: [first, ...later], isCutShort, isStored: true };
}
