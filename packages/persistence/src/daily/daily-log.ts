import { monthOf } from '@void-gladiator/shared';
import type { VersionedFiles } from '../versioned-files.ts';
import {
  DAILY_FORMAT,
  fromStoredTry,
  mergeTries,
  toStoredTry,
  type DailyTry,
} from './daily-tries.ts';

export const DAILY_FOLDER = 'daily';
/** `MONTH.RANDOM.json`, such as `2027-01.5b1f0c52-….json`. */
export const DAILY_FILE_NAME = /^\d{4}-\d\d\.[\da-f-]+\.json$/;
const MAX_LISTING_ATTEMPTS = 5;

/**
 * Every try at a Daily, in a file for each month. A file is never rewritten: a change goes into a new
 * file with all that the month's files held, and then those are deleted. Two games that do so at once
 * leave two files, which the next change joins. So games that share the folder need no lock.
 */
export interface DailyLog {
  /** Sorted by day, and then as they were played. It lists the folder, so do not call it every frame. */
  load(): DailyTry[];
  /** Adds new tries, and the progress of known ones. It writes only the months that this changes. */
  add(tries: readonly DailyTry[]): void;
}

const pathOf = (fileName: string): string => `${DAILY_FOLDER}/${fileName}`;

export function openDailyLog(files: VersionedFiles, freshId: () => string): DailyLog {
  let triesByFileName = new Map<string, DailyTry[]>();
  let unsaved: DailyTry[] = [];

  /** Lists the folder again if a file vanished, since another game has then replaced it. */
  function reload(attemptsLeft = MAX_LISTING_ATTEMPTS): void {
    const cache = triesByFileName;
    let isComplete = true;
    triesByFileName = new Map();
    for (const name of files.list(DAILY_FOLDER).filter((each) => DAILY_FILE_NAME.test(each))) {
      let tries = cache.get(name);
      if (!tries) {
        const result = files.read(pathOf(name), DAILY_FORMAT);
        if (result.kind === 'valid') tries = result.value.tries.map(fromStoredTry);
        if (result.kind === 'missing') isComplete = false;
      }
      if (tries) triesByFileName.set(name, tries);
    }
    if (!isComplete && attemptsLeft > 1) reload(attemptsLeft - 1);
  }

  function writeMonth(month: string): void {
    const oldFiles = [...triesByFileName].filter(([name]) => name.startsWith(month));
    const stored = mergeTries(oldFiles.flatMap(([, tries]) => tries));
    const merged = mergeTries([
      ...stored,
      ...unsaved.filter((each) => monthOf(each.day) === month),
    ]);
    if (JSON.stringify(merged) !== JSON.stringify(stored)) {
      const path = pathOf(`${month}.${freshId()}.json`);
      if (!files.write(path, DAILY_FORMAT, { tries: merged.map(toStoredTry) })) return;
      for (const [name] of oldFiles) files.remove(pathOf(name));
    }
    unsaved = unsaved.filter((each) => monthOf(each.day) !== month);
  }

  function writeUnsaved(): boolean {
    reload();
    for (const month of new Set(unsaved.map(({ day }) => monthOf(day)))) writeMonth(month);
    return unsaved.length === 0;
  }

  return {
    load() {
      reload();
      return mergeTries([...triesByFileName.values(), unsaved].flat());
    },
    add(tries) {
      unsaved = mergeTries([...unsaved, ...tries]);
      files.pendingWrites.attempt(DAILY_FOLDER, DAILY_FORMAT.name, writeUnsaved);
    },
  };
}
