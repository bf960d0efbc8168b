import type { KeyRepeatTiming } from '@void-gladiator/protocol';
import { type BestiaryFile, openBestiaryFile } from './bestiary.ts';
import { CAREER_FOLDER, openCareerStore, type CareerStore } from './career/career-store.ts';
import { CHOSEN_TRIM_FORMAT, type ChosenTrim } from './career/chosen-trim.ts';
import { COOP_PROFILE_FORMAT, type CoopProfile } from './coop-profile.ts';
import { GHOSTS_FOLDER, openGhostFolder, type GhostFolder } from './ghost-folder.ts';
import { DAILY_FOLDER, openDailyLog, type DailyLog } from './daily/daily-log.ts';
import { KEYBOARD_LAYOUT_FORMAT, type StoredKeyboardLayout } from './keyboard-layout.ts';
import { countProofsWon } from './proofs/wins.ts';
import {
  COOP_MATCHES_FOLDER,
  openCoopRecords,
  type CoopRecordStore,
} from './records/coop-records.ts';
import {
  computeRecords,
  getRecordCategoryKey,
  type Records,
  type RunRecord,
} from './records/records.ts';
import { openRunLog, RUN_LOG_FOLDER } from './records/run-log.ts';
import { listSeedBests } from './records/seed-bests.ts';
import {
  openRejoinTokenStore,
  REJOIN_TOKENS_FOLDER,
  type RejoinTokenStore,
} from './rejoin-tokens.ts';
import { REPEAT_TIMING_FORMAT } from './repeat-timing.ts';
import { openReplayFolder, REPLAYS_FOLDER, type ReplayFolder } from './replay-folder.ts';
import { SAVED_RUN_FORMAT, SAVED_RUNS_FOLDER } from './saved-runs/saved-run-files.ts';
import { openSavedRunStore, type SavedRunStore } from './saved-runs/saved-run-store.ts';
import { openSettingsFile, type SettingsFile } from './settings/settings-file.ts';
import { openSingleValueFile, type SingleValueFile } from './single-value-file.ts';
import { SOUND_FAILURE_FORMAT, type SoundFailure } from './sound-failure.ts';
import type { Storage } from './storage.ts';
import type { StoreOptions } from './store-options.ts';
import { openVersionedFiles, type VersionedFiles } from './versioned-files.ts';

/** The player's stored data: records, saved runs, replays, settings and the rest. */
export interface Store {
  /** For `openProofStore`, which is in the `/proofs` entry so that it loads only with Proofs. */
  files: VersionedFiles;
  /** Lists the folder on each call, to include other games' runs. Do not call it every frame. */
  records(): Records;
  /** Adds a run to the records, in place of any with the same id. Returns which bests it holds. */
  addRun(run: RunRecord): { bestScore: boolean; bestWave: boolean };
  coopRecords: CoopRecordStore;
  savedRuns: SavedRunStore;
  career: CareerStore;
  daily: DailyLog;
  chosenTrim: SingleValueFile<ChosenTrim>;
  /** How many proofs of each pack have a stored win, by the pack's id in lower case. */
  countProofsWon(): Map<string, number>;
  bestiary: BestiaryFile;
  coopProfile: SingleValueFile<CoopProfile>;
  keyboardLayout: SingleValueFile<StoredKeyboardLayout>;
  repeatTiming: SingleValueFile<KeyRepeatTiming>;
  soundFailure: SingleValueFile<SoundFailure>;
  settings: SettingsFile;
  rejoinTokens: RejoinTokenStore;
  replays: Omit<ReplayFolder, 'prune'>;
  ghosts: Omit<GhostFolder, 'prune'>;
  /**
   * Deletes old replays, but keeps those of saved runs and of runs that hold a solo or co-op best, or the
   * best score on a recent seed. It also deletes the ghosts of runs that have ended.
   */
  pruneReplays(): void;
  /** Tries again to store all that is held only in memory. Returns the names of what still is. */
  retryFailedWrites(): string[];
}

/** Opens the player's stored data. A problem is passed to `notify` once, and never thrown. */
export function openStore(storage: Storage, options: StoreOptions): Store {
  const files = openVersionedFiles(storage, options);
  for (const folder of [
    '',
    RUN_LOG_FOLDER,
    SAVED_RUNS_FOLDER,
    REJOIN_TOKENS_FOLDER,
    CAREER_FOLDER,
    GHOSTS_FOLDER,
    DAILY_FOLDER,
    COOP_MATCHES_FOLDER,
    REPLAYS_FOLDER,
  ]) {
    files.removeUnfinishedWrites(folder);
  }
  const runLog = openRunLog(files, options.freshId);
  const coopRecords = openCoopRecords(files, options.freshId);
  const repeatTiming = openSingleValueFile(files, 'repeat-timing.json', REPEAT_TIMING_FORMAT);
  const settings = openSettingsFile(files, options.notify);
  const savedRuns = openSavedRunStore(files, runLog.isUnsaved);
  const replays = openReplayFolder(storage, files, options.now);
  const ghosts = openGhostFolder(storage, files);
  const records = (): Records => computeRecords(runLog.history());
  return {
    files,
    records,
    addRun(run) {
      runLog.append(run);
      savedRuns.retryFailedWrites();
      const category = getRecordCategoryKey(run);
      const best = records().bests.find((each) => getRecordCategoryKey(each) === category);
      return {
        bestScore: best?.scoreRun === run.id && best.score === run.score,
        bestWave: best?.waveRun === run.id && best.wave === run.wave,
      };
    },
    coopRecords,
    savedRuns,
    career: openCareerStore(files, options.freshId),
    daily: openDailyLog(files, options.freshId),
    chosenTrim: openSingleValueFile(files, 'trim.json', CHOSEN_TRIM_FORMAT),
    countProofsWon: () => countProofsWon(files),
    bestiary: openBestiaryFile(files),
    coopProfile: openSingleValueFile(files, 'coop.json', COOP_PROFILE_FORMAT),
    keyboardLayout: openSingleValueFile(files, 'keyboard-layout.json', KEYBOARD_LAYOUT_FORMAT),
    repeatTiming,
    soundFailure: openSingleValueFile(files, 'sound-failure.json', SOUND_FAILURE_FORMAT),
    settings,
    rejoinTokens: openRejoinTokenStore(files, options.now),
    replays,
    ghosts,
    retryFailedWrites() {
      // Records go first, since a run's save is kept until its record is stored.
      const unwritten = new Set(files.pendingWrites.retry());
      if (!savedRuns.retryFailedWrites()) unwritten.add(SAVED_RUN_FORMAT.name);
      return [...unwritten];
    },
    pruneReplays() {
      const { bests, recent } = records();
      const bestRunIds = bests.flatMap(({ scoreRun, waveRun }) => [scoreRun, waveRun]);
      const bestMatchIds = coopRecords
        .load()
        .bests.flatMap(({ scoreMatch, waveMatch }) => [scoreMatch.replayId, waveMatch.replayId]);
      const savedRunIds = savedRuns.list().map(({ id }) => id);
      // An unreadable file, such as a newer release's, may name a run whose replay must be kept.
      if ([RUN_LOG_FOLDER, COOP_MATCHES_FOLDER, SAVED_RUNS_FOLDER].some(files.hasUnreadableFiles))
        return;
      replays.prune([...bestRunIds, ...bestMatchIds, ...listSeedBests(recent), ...savedRunIds]);
      ghosts.prune(savedRunIds);
    },
  };
}
