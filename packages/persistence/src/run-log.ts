import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Folder, Reading } from './folder.ts';
import { RUN_FORMAT, type RunRecord, runsThatCount } from './records.ts';

export const RUNS = 'runs';
/** A serial number, for order, and a random part, for games that pick the same number. */
const SERIAL_DIGITS = 10;
const RUN_FILE = /^\d{10}-[\da-f-]+\.json$/;
const MAX_LISTINGS = 5;

/**
 * One file a run, written once under a name of its own and never changed. No game writes where
 * another does, so there is no lock to wait for or to leave behind. A file is deleted only when
 * other files have made it count for nothing, which no later run can undo.
 */
export interface RunLog {
  /** Oldest first, with what other games have added. */
  history(): RunRecord[];
  append(run: RunRecord): void;
}

/** Runs by file name. */
type Runs = Map<string, RunRecord>;

export function openRunLog(folder: Folder): RunLog {
  let stored: Runs = new Map();
  const unsaved: Runs = new Map();

  /** Returns false if a file went between the listing and the reading. */
  function readListing(): boolean {
    const known = stored;
    let complete = true;
    stored = new Map();
    for (const name of folder.list(RUNS).filter((each) => RUN_FILE.test(each))) {
      const value = known.get(name);
      const reading: Reading<RunRecord> = value
        ? { kind: 'valid', value }
        : folder.read(join(RUNS, name), RUN_FORMAT);
      if (reading.kind === 'valid') stored.set(name, reading.value);
      else if (reading.kind === 'absent') complete = false;
    }
    return complete;
  }

  /** A file that another game has just deleted gave way to one that the listing may have missed. */
  function refresh(): void {
    for (let i = 0; i < MAX_LISTINGS; i++) if (readListing()) return;
  }

  function nextName(): string {
    const names = [...stored.keys(), ...unsaved.keys()];
    const last = names.reduce((most, name) => Math.max(most, Number.parseInt(name, 10)), 0);
    return `${String(last + 1).padStart(SERIAL_DIGITS, '0')}-${randomUUID()}.json`;
  }

  /** Goes by the stored runs alone: one held in memory must not displace one on disk. */
  function prune(): void {
    const keep = runsThatCount(inOrder([...stored]));
    for (const [name, run] of stored) if (!keep.has(run)) folder.remove(join(RUNS, name));
  }

  refresh();
  return {
    history() {
      refresh();
      return inOrder([...stored, ...unsaved]);
    },
    append(run) {
      refresh();
      unsaved.set(nextName(), run);
      // Runs that could not be written before get another chance.
      for (const [name, each] of unsaved) {
        if (folder.write(join(RUNS, name), RUN_FORMAT, each)) unsaved.delete(name);
      }
      refresh();
      prune();
    },
  };
}

function inOrder(files: [string, RunRecord][]): RunRecord[] {
  return files.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, run]) => run);
}
