import {
  findBestRun,
  listStoredRunIds,
  loadStoredRun,
  toShortName,
  tryLoadRun,
  type Services,
} from '@void-gladiator/client';
import { hasOtherRules } from '@void-gladiator/client/ghosts';
import { isPracticeRun } from '@void-gladiator/game-core';
import type { RunOptions, RunSummary } from '@void-gladiator/protocol';
import { createRunSource, type RecordedRun } from '@void-gladiator/replay';

/** `replays --json` prints these fields, so their names are fixed. */
export interface ListedRun {
  name: string;
  /** `last` and `best`, if they stand for this run. */
  aliases: string[];
  id: string;
  /** When its latest sitting began, as an ISO timestamp. */
  playedAt: string;
  files: string[];
  /** `null` if none of its files can be read, for the reason in `problem`. */
  run: RunFacts | null;
  problem: string | null;
}

export interface RunFacts {
  options: RunOptions;
  score: number;
  wave: number;
  /** The length of its replay. */
  ticks: number;
  /** `null` if the replay stops before the run did. */
  outcome: RunSummary['outcome'] | null;
  sittings: number;
  practice: boolean;
  /** Whether it was played under another release's rules, and so cannot be verified. */
  otherRules: boolean;
}

function describeRun(run: RecordedRun): RunFacts {
  const { header, summary, viewAt } = run.sittings.at(-1) ?? run.sittings[0];
  const { options } = header.start;
  const { score, wave } = summary ?? viewAt(Infinity).hud;
  return {
    options,
    score,
    wave,
    ticks: createRunSource(run).length(),
    outcome: summary?.outcome ?? null,
    sittings: run.sittings.length,
    practice: isPracticeRun(options),
    otherRules: hasOtherRules(run),
  };
}

function readRun({ store }: Services, id: string): Pick<ListedRun, 'run' | 'problem'> {
  const run = tryLoadRun(() => loadStoredRun(store, id));
  return run.ok
    ? { run: describeRun(run.value), problem: null }
    : { run: null, problem: run.fault };
}

/** The stored runs, newest first. */
export function listRuns(services: Services): ListedRun[] {
  const { store, platform } = services;
  const allFiles = store.replays.list();
  const ids = listStoredRunIds(store).reverse();
  const bestId = findBestRun(store)?.runId;
  return ids.map((id, index) => {
    const files = allFiles.filter(({ runId }) => runId === id);
    return {
      name: toShortName(id, ids),
      aliases: [...(index === 0 ? ['last'] : []), ...(id === bestId ? ['best'] : [])],
      id,
      playedAt: files.at(-1)?.startedAt ?? '',
      files: files.map(({ path }) => platform.storage.displayName(path)),
      ...readRun(services, id),
    };
  });
}
