// Files that were copied out of a data folder hold one sitting each, and no player's name.
import { dirname } from 'node:path';
import { continuesFrom } from '@void-gladiator/replay';
import type { CheckedRun } from './check-files.ts';

/** The id in a stored file's name. */
const RUN_ID = /_([\da-f]{8}(?:-[\da-f]+){4})_/;

/** Two friends who leave one seed early have equal saves, so the files must also look like one run's. */
function mayBeOneRun(earlier: CheckedRun, later: CheckedRun): boolean {
  const paths = [...earlier.files, ...later.files];
  const runIds = paths.flatMap((path) => RUN_ID.exec(path)?.[1] ?? []);
  return (
    earlier.player === later.player &&
    new Set(paths.map(dirname)).size === 1 &&
    new Set(runIds).size <= 1
  );
}

function isNextPart(earlier: CheckedRun, later: CheckedRun): boolean {
  const [last, next] = [earlier.sittings.at(-1), later.sittings[0]];
  return !!last && !!next && mayBeOneRun(earlier, later) && continuesFrom(last, next);
}

/** Puts together the files that hold one run. A part that follows no other stays a run by itself. */
export function joinParts(files: readonly CheckedRun[]): CheckedRun[] {
  const isContinued = ({ sittings }: CheckedRun): boolean => Boolean(sittings[0]?.start.checkpoint);
  const laterParts = new Set(files.filter(isContinued));

  function extend(run: CheckedRun): CheckedRun {
    laterParts.delete(run);
    const next = [...laterParts].find((part) => isNextPart(run, part));
    if (!next) return run;
    laterParts.delete(next);
    const paths = [...run.files, ...next.files];
    return extend({ ...next, files: paths, sittings: [...run.sittings, ...next.sittings] });
  }

  const runs = files.filter((file) => !isContinued(file)).map(extend);
  for (const part of laterParts) runs.push(extend(part));
  return runs;
}
