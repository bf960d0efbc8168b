import type { SavedRunListing, SavedRun } from '@void-gladiator/protocol';
import type { VersionedFiles } from '../versioned-files.ts';
import {
  readSavedRunFiles,
  removeUnreadTakenMarkers,
  SAVED_RUN_FORMAT,
  SAVED_RUNS_FOLDER,
  toFreePath,
  toOwnedPath,
  toTakenMarkerPath,
  type SavedRunFile,
  type StoredRun,
} from './saved-run-files.ts';

/**
 * The runs that can be continued, each in its own file. A game writes only to names with its own
 * owner id, and claims a run by renaming the file, which only one game can do. So two games never
 * hold the same run, and a killed game leaves no lock behind.
 *
 * A change that cannot be written is kept in memory, where this game still sees it.
 */
export interface SavedRunStore {
  /** Returns the saved runs, the last one played first. */
  list(): SavedRunListing[];
  /** Claims a run for this game. Returns `null` if the run is gone or another game holds it. */
  claim(id: string): SavedRun | null;
  /** Takes a run from any game that holds it, so that it can be claimed. */
  takeOver(id: string): void;
  /** Whether another game has taken over a run that this game held. If so, this game forgets the run. */
  giveUpIfTakenOver(id: string): boolean;
  /** Saves a new or claimed run without waiting for the disk. */
  save(run: SavedRun): void;
  /** Saves a new or claimed run, waits for the disk, and lets other games claim the run. */
  release(run: SavedRun): void;
  /** Deletes a new or claimed run. Returns false if its file has to stay for now. */
  remove(id: string): boolean;
  /** Tries again each `release` and `remove` that has failed. Returns whether every run is saved. */
  retryFailedWrites(): boolean;
}

/** A run that this game is playing, or whose release or removal has not reached the disk. */
interface HeldRun {
  run: StoredRun;
  state: 'playing' | 'released' | 'removed';
  /** The run's file as it was found, until this game has managed to rename it. */
  unclaimedFile: SavedRunFile | null;
}

function withoutSerial(stored: StoredRun): SavedRun {
  const run: SavedRun & { serial?: number } = { ...stored };
  delete run.serial;
  return run;
}

/** A run's file is never deleted while `isRecordUnsaved`, since it is then the only copy of the score. */
export function openSavedRunStore(
  files: VersionedFiles,
  isRecordUnsaved: (id: string) => boolean,
): SavedRunStore {
  const heldRuns = new Map<string, HeldRun>();
  const ownPath = (id: string): string => toOwnedPath(id, files.ownerId);
  const findFile = (id: string): SavedRunFile | undefined =>
    readSavedRunFiles(files).find(({ run }) => run.id === id);

  function giveUpIfTakenOver(id: string): boolean {
    const marker = toTakenMarkerPath(ownPath(id));
    const names = files.list(SAVED_RUNS_FOLDER);
    if (!names.some((name) => `${SAVED_RUNS_FOLDER}/${name}` === marker)) return false;
    heldRuns.delete(id);
    // A save at the moment of the takeover may have made a second copy of the run.
    files.remove(ownPath(id));
    files.remove(marker);
    return true;
  }

  /** Returns the runs that are no longer being played here, and still differ from their files. */
  const listUnwritten = (): HeldRun[] =>
    [...heldRuns.values()].filter(
      ({ run, state }) => state !== 'playing' && !giveUpIfTakenOver(run.id),
    );

  function listStored(): Omit<SavedRunFile, 'path'>[] {
    const unwritten = listUnwritten();
    const inMemory = unwritten.filter(({ state }) => state === 'released');
    return [
      ...readSavedRunFiles(files).filter(({ run }) => !unwritten.some((h) => h.run.id === run.id)),
      ...inMemory.map(({ run }) => ({ run, isOpenElsewhere: false })),
    ].sort(
      ({ run: a }, { run: b }) =>
        b.serial - a.serial || Date.parse(b.savedAt) - Date.parse(a.savedAt),
    );
  }

  const nextSerial = (): number => (listStored()[0]?.run.serial ?? 0) + 1;

  function hold(run: SavedRun, state: HeldRun['state'], serial: number): HeldRun {
    const unclaimedFile = heldRuns.get(run.id)?.unclaimedFile ?? null;
    const held = { run: { ...run, serial }, state, unclaimedFile };
    heldRuns.set(run.id, held);
    return held;
  }

  /** Returns whether the run's file has this game's name. A file that has changed is another game's. */
  function finishClaim(held: HeldRun): boolean {
    if (held.unclaimedFile === null) return true;
    const { path, run } = held.unclaimedFile;
    const isUnchanged = files.load(path, SAVED_RUN_FORMAT)?.savedAt === run.savedAt;
    if (isUnchanged && files.rename(path, ownPath(run.id))) held.unclaimedFile = null;
    return held.unclaimedFile === null;
  }

  /** Carries out a release or a removal. Returns whether it reached the disk. */
  function releaseOrRemove(held: HeldRun): boolean {
    const { id } = held.run;
    if (!finishClaim(held)) return false;
    const isDone =
      held.state === 'removed'
        ? !isRecordUnsaved(id) && files.remove(ownPath(id))
        : files.write(ownPath(id), SAVED_RUN_FORMAT, held.run) &&
          files.rename(ownPath(id), toFreePath(id));
    if (isDone) heldRuns.delete(id);
    return isDone;
  }

  function claim(id: string): SavedRun | null {
    // A marker from an earlier takeover must not end this claim.
    giveUpIfTakenOver(id);
    const unwritten = listUnwritten().find(({ run }) => run.id === id);
    if (unwritten?.state === 'removed') return null;
    if (unwritten) return withoutSerial(hold(unwritten.run, 'playing', nextSerial()).run);
    const file = findFile(id);
    if (!file || file.isOpenElsewhere) return null;
    const isRenamed = files.rename(file.path, ownPath(id));
    // If the file is still there, no other game got it first: the folder cannot be written.
    if (!isRenamed && findFile(id)?.path !== file.path) return null;
    hold(file.run, 'playing', nextSerial()).unclaimedFile = isRenamed ? null : file;
    return withoutSerial(file.run);
  }

  removeUnreadTakenMarkers(files);

  return {
    list: () =>
      listStored().map(({ run, isOpenElsewhere }) => ({ ...withoutSerial(run), isOpenElsewhere })),
    claim,
    takeOver(id) {
      const file = findFile(id);
      if (!file?.isOpenElsewhere || !files.rename(file.path, toFreePath(id))) return;
      // A game that cannot be told would play on, so it keeps the run.
      if (files.exportText(toTakenMarkerPath(file.path), '') === null) {
        files.rename(toFreePath(id), file.path);
      }
    },
    giveUpIfTakenOver,
    save(run) {
      const held = hold(run, 'playing', heldRuns.get(run.id)?.run.serial ?? nextSerial());
      if (finishClaim(held)) files.writeWithoutSync(ownPath(run.id), SAVED_RUN_FORMAT, held.run);
    },
    release: (run) => void releaseOrRemove(hold(run, 'released', nextSerial())),
    remove(id) {
      const held = heldRuns.get(id);
      return held === undefined || releaseOrRemove(hold(held.run, 'removed', held.run.serial));
    },
    retryFailedWrites() {
      listUnwritten().forEach(releaseOrRemove);
      return listUnwritten().every(({ state }) => state === 'removed');
    },
  };
}
