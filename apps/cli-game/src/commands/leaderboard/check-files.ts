// Simulates the replays in a folder, one at a time, and keeps only what was found.
import { join } from 'node:path';
import { loadRunFile, REPLAY_SIMULATION } from '@void-gladiator/client';
import { readUserFile } from '@void-gladiator/persistence/node';
import {
  checkSittings,
  continuesFrom,
  ReplayError,
  type CheckedSitting,
} from '@void-gladiator/replay';

/** A run whose sittings have been simulated. It has at least one file and one sitting. */
export interface CheckedRun {
  files: string[];
  player: string | null;
  sittings: CheckedSitting[];
  isCutShort: boolean;
  /** The hash of its last state, which two files share only if they hold the same fight. */
  endHash: string | null;
}

export interface UnreadableFile {
  file: string;
  message: string;
}

function checkFile(folder: string, file: string): CheckedRun {
  const run = loadRunFile((maxBytes) => readUserFile(join(folder, file), maxBytes));
  const { player, isCutShort } = run;
  const sittings = checkSittings(run, REPLAY_SIMULATION);
  const endHash = run.sittings.at(-1)?.endHash ?? null;
  return { files: [file], player, sittings, isCutShort, endHash };
}

function isNextPart(earlier: CheckedRun, later: CheckedRun): boolean {
  const [last, next] = [earlier.sittings.at(-1), later.sittings[0]];
  return earlier.player === later.player && !!last && !!next && continuesFrom(last, next);
}

/** Files that were copied out of a data folder hold one sitting each. This puts them together. */
function joinParts(files: readonly CheckedRun[]): CheckedRun[] {
  const isStart = ({ sittings }: CheckedRun): boolean => !sittings[0]?.start.checkpoint;
  const laterParts = new Set(files.filter((file) => !isStart(file)));

  function extend(run: CheckedRun): CheckedRun {
    const next = [...laterParts].find((part) => isNextPart(run, part));
    if (!next) return run;
    laterParts.delete(next);
    const files = [...run.files, ...next.files];
    return extend({ ...next, files, sittings: [...run.sittings, ...next.sittings] });
  }

  const runs = files.filter(isStart).map(extend);
  return [...runs, ...laterParts];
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
  return { runs: joinParts(checked), unreadable };
}
