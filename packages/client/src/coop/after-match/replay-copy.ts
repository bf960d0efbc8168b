// A guest's copy of a match's replay. It comes from the host, so it is checked before it is stored.
import type { ReplayStatus } from '@void-gladiator/game-core/coop';
import type { Store } from '@void-gladiator/persistence';
import type { GuestSession, MatchResult } from '@void-gladiator/protocol';
import { parseReplayFile, ReplayError, type RecordedRun } from '@void-gladiator/replay';
import { tryLoadRun } from '../../replays/try-load-run.ts';
import type { CoopContext } from '../coop-flow.ts';
import { getMatchId } from './match-id.ts';
import { nameReplayOnExit, type MatchReplay } from './match-replay.ts';

export interface IncomingReplay extends MatchReplay {
  /** Stores the replay once all of it has arrived. Call it on every tick. */
  update(): void;
}

const missing = (reason: string): ReplayStatus => ({ stage: 'missing', reason });

/** Throws a `ReplayError` unless the bytes are a replay of this match. One that is cut short will do. */
function openCopy(bytes: Uint8Array, result: MatchResult): RecordedRun {
  const replay = parseReplayFile({ name: "The host's replay", bytes });
  const { options, checkpoint } = replay.header.start;
  const summary = replay.summary ?? result.summary;
  if (checkpoint !== null || getMatchId({ options, summary }) !== getMatchId(result))
    throw new ReplayError("The host's replay is not of this match.");
  return { player: null, sittings: [replay], isCutShort: false };
}

/** The host, or another guest, may share the data folder, and have stored the file already. */
const findStoredCopy = ({ replays }: Store, bytes: Uint8Array): string | undefined =>
  replays.list().findLast(({ path }) => {
    const file = replays.read(path, bytes.length);
    return (
      file.ok &&
      file.bytes.length === bytes.length &&
      file.bytes.every((byte, at) => byte === bytes[at])
    );
  })?.path;

/** Returns the path of the stored file, or `undefined` if it could not be written. */
function storeCopy(store: Store, runId: string, bytes: Uint8Array): string | undefined {
  const findById = (): string | undefined =>
    store.replays.list().find((file) => file.runId === runId)?.path;
  // A second file under one id would be read as a continuation of the first.
  const stored = findById() ?? findStoredCopy(store, bytes);
  if (stored) return stored;
  if (store.replays.add(runId, bytes)) store.pruneReplays();
  return findById();
}

/** Follows the replay that the host sends after `result`, and stores it under the match's id. */
export function receiveReplay(
  session: GuestSession,
  result: MatchResult,
  context: CoopContext,
): IncomingReplay {
  let status: ReplayStatus = { stage: 'receiving', progress: 0 };
  let received: Uint8Array = new Uint8Array();
  // It is watched from memory, which works even if the disk is full.
  const load = (): RecordedRun => openCopy(received, result);

  function accept(bytes: Uint8Array): ReplayStatus {
    received = bytes;
    if (!tryLoadRun(load).ok) return missing('The replay that the host sent is damaged.');
    const path = storeCopy(context.store, getMatchId(result), bytes);
    if (path) nameReplayOnExit(path, context);
    return { stage: 'ready' };
  }

  function readSession(): ReplayStatus {
    const copy = session.replayCopy();
    switch (copy.stage) {
      case 'none':
        return missing('The host has no replay of this match to send.');
      case 'receiving':
        return session.state().stage === 'closed'
          ? missing('The replay did not arrive in time.')
          : copy;
      case 'received':
        return accept(copy.bytes);
    }
  }

  return {
    status: () => status,
    load,
    update() {
      if (status.stage === 'receiving') status = readSession();
    },
  };
}
