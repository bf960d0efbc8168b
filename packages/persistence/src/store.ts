import type { Settings } from '@void-gladiator/protocol';
import { type Bestiary, openBestiary } from './bestiary.ts';
import { COOP_PROFILE_FORMAT, type CoopProfile } from './coop-profile.ts';
import { type Folder, openFolder } from './folder.ts';
import { contestOf, type Records, recordsOf, type RunRecord } from './records.ts';
import { REPEAT_TIMING_FORMAT, type RepeatTiming } from './repeat-timing.ts';
import { openReplayFolder, type ReplayFolder } from './replay-folder.ts';
import { openRunLog, RUNS } from './run-log.ts';
import { openSavedRuns, SAVED, type SavedRuns } from './saved-runs.ts';
import { openSeats, SEATS, type Seats } from './seats.ts';
import { openSettingsFile } from './settings/settings-file.ts';
import { openSingleFile, type SingleFile } from './single-file.ts';

export interface Store {
  /** For `openProofShelf`, which loads only when Proofs does. */
  folder: Folder;
  /** Looks at the folder each time, to take in other games' runs: not a call for every frame. */
  records(): Records;
  /** Replaces the line of a run with the same id. Says which bests the run now holds. */
  addRun(run: RunRecord): { bestScore: boolean; bestWave: boolean };
  savedRuns: SavedRuns;
  bestiary: Bestiary;
  coopProfile: SingleFile<CoopProfile>;
  seats: Seats;
  replays: Omit<ReplayFolder, 'prune'>;
  /** Keeps the replays of the latest runs, and of those that hold a record or may yet. */
  pruneReplays(): void;
  repeatTiming(): RepeatTiming | null;
  saveRepeatTiming(timing: RepeatTiming): void;
  /** As they were when the store was opened. */
  settings(): Settings;
  /** Stores only what differs, and leaves the rest of the file as it was typed. */
  saveSettings(before: Settings, after: Settings): void;
}

/** Each problem reaches `notify` once, perhaps before this returns, and the store carries on. */
export function openStore(folderPath: string, notify: (notice: string) => void): Store {
  const folder = openFolder(folderPath, notify);
  for (const subfolder of ['', RUNS, SAVED, SEATS]) folder.sweep(subfolder);
  const runs = openRunLog(folder);
  const timing = openSingleFile(folder, 'repeat-timing.json', REPEAT_TIMING_FORMAT);
  const settings = openSettingsFile(folder, notify);
  const savedRuns = openSavedRuns(folder);
  const replays = openReplayFolder(folder, notify);
  const records = (): Records => recordsOf(runs.history());
  return {
    folder,
    records,
    addRun(run) {
      runs.append(run);
      const best = records().bests.find((each) => contestOf(each) === contestOf(run));
      return {
        bestScore: best?.scoreRun === run.id && best.score === run.score,
        bestWave: best?.waveRun === run.id && best.wave === run.wave,
      };
    },
    savedRuns,
    bestiary: openBestiary(folder),
    coopProfile: openSingleFile(folder, 'coop.json', COOP_PROFILE_FORMAT),
    seats: openSeats(folder),
    replays,
    pruneReplays() {
      const bests = records().bests.flatMap(({ scoreRun, waveRun }) => [scoreRun, waveRun]);
      const saved = savedRuns.list().map(({ id }) => id);
      // A file left unread, such as a newer release's, may name a run whose replay must stay.
      if (!folder.hasUnread(RUNS) && !folder.hasUnread(SAVED)) replays.prune([...bests, ...saved]);
    },
    repeatTiming: timing.load,
    saveRepeatTiming: timing.save,
    settings: settings.load,
    saveSettings: settings.save,
  };
}
