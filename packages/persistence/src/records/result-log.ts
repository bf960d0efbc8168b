import type { FileFormat } from '../file-format.ts';
import type { VersionedFiles, VersionedReadResult } from '../versioned-files.ts';

const SERIAL_DIGITS = 10;
/** `SERIAL-RANDOM.json`. The serial orders runs; the random part separates games that pick the same. */
export const RESULT_FILE_NAME = /^\d{10}-[\da-f-]+\.json$/;
const MAX_LISTING_ATTEMPTS = 5;

/**
 * The runs or matches that records are computed from. Each run is written once, to a file with a unique
 * name, so games that share the folder need no lock. A file is deleted only when its run is neither
 * recent nor a best, which no later run can change.
 */
export interface ResultLog<Run> {
  /** Returns the runs, oldest first, including those that other games have added. */
  history(): Run[];
  append(run: Run): void;
  /** Whether a result of this run is held only in memory. */
  isUnsaved(id: string): boolean;
}

/** What one log holds, and where. */
export interface ResultLogKind<Run extends object> {
  folder: string;
  format: FileFormat<Run>;
  /** `history` is oldest first. The files of the other runs are deleted. */
  findKept(history: readonly Run[]): ReadonlySet<Run>;
}

export function openResultLog<Run extends { id: string }>(
  files: VersionedFiles,
  freshId: () => string,
  { folder, format, findKept }: ResultLogKind<Run>,
): ResultLog<Run> {
  const pathOf = (fileName: string): string => `${folder}/${fileName}`;
  let stored = new Map<string, Run>();
  const unsaved = new Map<string, Run>();

  /** Returns false if a file was deleted after the folder was listed and before the file was read. */
  function readFolder(): boolean {
    const cache = stored;
    let isComplete = true;
    stored = new Map();
    for (const name of files.list(folder).filter((each) => RESULT_FILE_NAME.test(each))) {
      const cached = cache.get(name);
      const result: VersionedReadResult<Run> = cached
        ? { kind: 'valid', value: cached }
        : files.read(pathOf(name), format);
      if (result.kind === 'valid') stored.set(name, result.value);
      else if (result.kind === 'missing') isComplete = false;
    }
    return isComplete;
  }

  /** Lists the folder again if a file vanished: the game that deleted it has also added a newer run. */
  function reload(): void {
    for (let i = 0; i < MAX_LISTING_ATTEMPTS; i++) if (readFolder()) return;
  }

  function nextFileName(): string {
    const names = [...stored.keys(), ...unsaved.keys()];
    const lastSerial = names.reduce((max, name) => Math.max(max, Number.parseInt(name, 10)), 0);
    return `${String(lastSerial + 1).padStart(SERIAL_DIGITS, '0')}-${freshId()}.json`;
  }

  /** Ignores unsaved runs, so that a run held only in memory never causes a file to be deleted. */
  function prune(): void {
    const kept = findKept(sortByFileName([...stored]));
    for (const [name, run] of stored) if (!kept.has(run)) files.remove(pathOf(name));
  }

  function writeUnsaved(): boolean {
    for (const [name, run] of unsaved) {
      if (files.write(pathOf(name), format, run)) unsaved.delete(name);
    }
    return unsaved.size === 0;
  }

  return {
    history() {
      reload();
      return sortByFileName([...stored, ...unsaved]);
    },
    append(run) {
      reload();
      unsaved.set(nextFileName(), run);
      files.pendingWrites.attempt(folder, format.name, writeUnsaved);
      reload();
      prune();
    },
    isUnsaved: (id) => [...unsaved.values()].some((run) => run.id === id),
  };
}

function sortByFileName<Run>(entries: [string, Run][]): Run[] {
  return entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, run]) => run);
}
