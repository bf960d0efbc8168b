import { describeSeed } from '@void-gladiator/content';
import type { ScreenBlock, SceneRequest, Scene, TableColumn } from '@void-gladiator/protocol';
import {
  confirmAction,
  createMenu,
  createTabbedScreen,
  escapeBraces,
  formatDate,
  formatDuration,
  formatNumber,
  type ActionsAndHints,
  type Tab,
} from '@void-gladiator/ui';
import {
  compareBests,
  getCategoryNames,
  listRecordMarks,
  formatOutcome,
  type RecordCategory,
  type RunOutcome,
} from './record-text.ts';

interface Result extends RecordCategory {
  score: number;
  wave: number;
  continued: boolean;
}

interface Best<Run> extends Result {
  /** The results that hold the best score and the best wave. */
  scoreResult: Run;
  waveResult: Run;
}

interface PastRun extends Result, RunOutcome {
  id: string;
  /** An ISO timestamp. */
  endedAt: string;
  seed: string;
  pool: string;
  ticks: number;
  build: readonly string[];
}

const RESULT_COLUMNS: TableColumn[] = [
  { title: 'Score', align: 'right' },
  { title: 'Wave', align: 'right' },
  { title: 'Mode', align: 'left' },
  { title: 'Gladiator', align: 'left' },
  { title: 'Difficulty', align: 'left' },
];

const MAX_MODE_LENGTH = 'Campaign (continued)'.length;

const shortenMark = (text: string, mark: string): string =>
  text.replace(mark, mark.slice(0, 4).trim());

function resultCells(result: Result): string[] {
  const { mode, gladiator, difficulty } = getCategoryNames(result);
  // Marks in full could push the date out of an 80-column window.
  const shortMode =
    mode.length > MAX_MODE_LENGTH ? listRecordMarks(result).reduce(shortenMark, mode) : mode;
  return [formatNumber(result.score), String(result.wave), shortMode, gladiator, difficulty];
}

/** `selected` is `null` in a tab with no runs. */
type MoreActions<Run> = (selected: Run | null) => ActionsAndHints;

const emptyTab = <Run>(label: string, moreActions: MoreActions<Run>): Tab => ({
  label,
  actions: () => moreActions(null),
  blocks: () => [{ type: 'text', text: 'No runs yet. The crowd is waiting.', tone: 'dim' }],
});

interface Row<Run> {
  /** The result whose replay the row opens. */
  run: Run;
  cells: string[];
  details: ScreenBlock[];
}

type RunIds = ReadonlySet<string>;

/** A table of runs, in which confirm opens the selected run's replay. */
function runTableTab<Run extends PastRun>(
  label: string,
  columns: TableColumn[],
  runs: Row<Run>[],
  watchable: RunIds,
  moreActions: MoreActions<Run>,
): Tab {
  if (runs.length === 0) return emptyTab(label, moreActions);
  // A continued run can have several rows, so a row's id is not the run's.
  const rows = runs.map((row, index) => ({ ...row, id: `result-${index}` }));
  const watch = ({ id, score, ticks }: PastRun): SceneRequest[] =>
    watchable.has(id) ? [{ type: 'watch', runId: id, result: { score, ticks } }] : [];
  const list = createMenu(() =>
    rows.map(({ id, run }) => ({ id, label: '', choose: () => watch(run) })),
  );
  const selectedRun = (): Run | null => runs[list.block().selected]?.run ?? null;
  const canWatch = (): boolean => watchable.has(selectedRun()?.id ?? '');
  return {
    label,
    list,
    actions: () => [
      ...(canWatch() ? [confirmAction('Watch', list.choose)] : []),
      ...moreActions(selectedRun()),
    ],
    blocks() {
      const { selected } = list.block();
      return [
        { type: 'table', columns, rows: rows.map(({ id, cells }) => ({ id, cells })), selected },
        { type: 'gap' },
        ...(runs[selected]?.details ?? []),
        { type: 'line', text: canWatch() ? '' : 'Its replay is no longer kept.', tone: 'dim' },
      ];
    },
  };
}

const describeEnd = (run: PastRun): string =>
  formatOutcome(run) + (run.continued ? ' · continued' : '');

const holderLine = (label: string, run: PastRun): ScreenBlock => ({
  type: 'line',
  text: `${label}: ${formatDate(run.endedAt)} · ${describeEnd(run)}`,
  tone: 'plain',
});

const bestRow = <Run extends PastRun>(best: Best<Run>): Row<Run> => ({
  run: best.scoreResult,
  cells: resultCells(best),
  details: [holderLine('Score', best.scoreResult), holderLine('Wave', best.waveResult)],
});

const RUN_COLUMNS: TableColumn[] = [...RESULT_COLUMNS, { title: 'Date (UTC)', align: 'left' }];

const runRow = <Run extends PastRun>(run: Run): Row<Run> => ({
  run,
  cells: [...resultCells(run), formatDate(run.endedAt)],
  details: [
    {
      type: 'line',
      text: `${formatDate(run.endedAt)} · ${formatDuration(run.ticks)} · ${describeEnd(run)}`,
      tone: 'strong',
    },
    { type: 'line', text: run.build.join(' · ') || 'No upgrades', tone: 'plain' },
    { type: 'line', text: escapeBraces(describeSeed(run)), tone: 'dim' },
  ],
});

/** `results` is newest first, and has every holder of a best. `watchable` holds the ids of the runs that have a replay. */
export function createRecordsScene<Run extends PastRun>(
  { bests, results }: { bests: readonly Best<Run>[]; results: readonly Run[] },
  watchable: RunIds,
  moreActions: MoreActions<Run> = () => [],
  moreTabs: readonly Tab[] = [],
): Scene {
  const ranked = bests.toSorted(compareBests);
  return createTabbedScreen('Records', [
    runTableTab('Bests', RESULT_COLUMNS, ranked.map(bestRow), watchable, moreActions),
    runTableTab('Latest runs', RUN_COLUMNS, results.map(runRow), watchable, moreActions),
    ...moreTabs,
  ]);
}
