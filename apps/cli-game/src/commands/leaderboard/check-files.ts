// Simulates the replays in a folder, one at a time, and keeps only what was found.
import { join } from 'node:path';
import { loadRunFile, REPLAY_SIMULATION } from '@void-gladiator/client';
import { readUserFile } from '@void-gladiator/persistence/node';
import { checkSittings, ReplayError, type CheckedSitting } from '@void-gladiator/replay';

/** A run whose sittings have been simulated. It has at least one file and one sitting. */
export interface CheckedRun {
  files: string[];
  player: string | null;
  sittings: CheckedSitting[];
  isCutShort: boolean;
}

export interface UnreadableFile {
  file: string;
  message: string;
}

function checkFile(folder: string, file: string): CheckedRun {
  const run = loadRunFile((maxBytes) => readUserFile(join(folder, file), maxBytes));
  const { player, isCutShort } = run;
  const sittings = checkSittings(run, REPLAY_SIMULATION);
  return { files: [file], player, sittings, isCutShort };
}

/** `onFile` is called before each file is read. */
export function checkFiles(
  folder: string,
  files: readonly string[],
  onFile: (file: string, index: number) => void,
): { runs: CheckedRun[]; unreadable: UnreadableFile[] } {
  const checked: CheckedRun[] = [];
  const unreadable: UnreadableFile[] = [];
  for (const [index, file] of files.entries()) {
    onFile(file, index);
    try {
      checked.push(checkFile(folder, file));
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      unreadable.push({ file, message: error.message });
    }
  }
  return { runs: checked, unreadable };
}
