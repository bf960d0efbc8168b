import { MAX_REPLAY_COPY_BYTES } from '@void-gladiator/protocol/wire';
import { loadStoredRun } from '../../replays/load-replay.ts';
import type { CoopContext } from '../coop-flow.ts';
import { nameReplayOnExit, type MatchReplay } from './match-replay.ts';

export interface HostReplay extends MatchReplay {
  /** The file for the guests, or `null` if it is missing or too large to send. */
  readFile(): Uint8Array | null;
}

/** The replay that the host has just finished recording under `runId`. */
export function findHostReplay(runId: string, context: CoopContext): HostReplay {
  const { store } = context;
  const path = store.replays.list().find((file) => file.runId === runId)?.path;
  if (path) nameReplayOnExit(path, context);
  return {
    status: () =>
      path ? { stage: 'ready' } : { stage: 'missing', reason: 'The replay could not be stored.' },
    load: () => loadStoredRun(store, runId),
    readFile() {
      const file = path ? store.replays.read(path, MAX_REPLAY_COPY_BYTES) : null;
      return file?.ok ? file.bytes : null;
    },
  };
}
