import { listResults, type RunResult, type Store } from '@void-gladiator/persistence';
import type { RecordedRun } from '@void-gladiator/replay';
import { loadStoredRun } from '../replays/load-replay.ts';
import { compareBestFirst, listStoredRunIds, type RankedScore } from '../replays/run-names.ts';
import { tryLoadRun } from '../replays/try-load-run.ts';
import type { ChoiceTexts } from '../runs/format-choices.ts';
import { getRecordOptions } from '../runs/record-options.ts';
import { findConflict } from './find-conflict.ts';
import { identifyGhost, readGhostResult } from './ghost-result.ts';

const BEST_NAME = 'Your best';

interface Candidate extends RankedScore {
  load(): RecordedRun | null;
}

function tryLoad(store: Store, runId: string, result?: RunResult): RecordedRun | null {
  const run = tryLoadRun(() => loadStoredRun(store, runId, result));
  return run.ok ? run.value : null;
}

/** Practice has no record, so only its replay tells its options and score. */
function readUnrecordedRun(store: Store, runId: string, wanted: ChoiceTexts): Candidate[] {
  const run = tryLoad(store, runId);
  const options = run?.sittings[0].header.start.options;
  if (!run || !options || options.names || findConflict(options, wanted)) return [];
  const { hasOtherRules, isSlowed } = identifyGhost(run);
  const { score } = readGhostResult(run);
  return [{ score, slowed: isSlowed, earlierRules: hasOtherRules, load: () => run }];
}

/** The player's best run with these choices whose replay is kept, or `null` if there is none. */
export function findBestGhost(store: Store, wanted: ChoiceTexts): RecordedRun | null {
  const results = listResults(store.records());
  const candidates = listStoredRunIds(store).flatMap((runId): Candidate[] => {
    const own = results.filter(({ id }) => id === runId);
    if (own.length === 0) return readUnrecordedRun(store, runId, wanted);
    return own
      .filter((result) => findConflict(getRecordOptions(result), wanted) === null)
      .map((result) => ({ ...result, load: () => tryLoad(store, runId, result) }));
  });
  candidates.sort(compareBestFirst);
  for (const candidate of candidates) {
    const run = candidate.load();
    if (run) return { ...run, player: BEST_NAME };
  }
  return null;
}
