import type { ScreenBlock, SceneRequest, Scene, TableColumn } from '@void-gladiator/protocol';
import {
  confirmAction,
  createMenu,
  createTabbedScreen,
  escapeBraces,
  formatDate,
  formatDuration,
  formatNumber,
  type Tab,
} from '@void-gladiator/ui';
import {
  getCategoryNames,
  formatOutcome,
  type RecordCategory,
  type RunOutcome,
} from './record-text.ts';

interface Result extends RecordCategory {
  score: number;
  wave: number;
}

interface Best extends Result {
  /** The id of the run that set the score. */
  scoreRun: string;
}

interface PastRun extends Result, RunOutcome {
  id: string;
  /** An ISO timestamp. */
  endedAt: string;
  seed: string;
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

function resultCells(result: Result): string[] {
  const { mode, gladiator, difficulty } = getCategoryNames(result);
  return [formatNumber(result.score), String(result.wave), mode, gladiator, difficulty];
}

const emptyTab = (label: string): Tab => ({
  label,
  blocks: () => [{ type: 'text', text: 'No runs yet. The crowd is waiting.', tone: 'dim' }],
});

interface Row {
  runId: string;
  cells: string[];
  details: ScreenBlock[];
}

type RunIds = ReadonlySet<string>;

/** A table of runs, in which confirm opens the selected run's replay. */
function runTableTab(label: string, columns: TableColumn[], runs: Row[], watchable: RunIds): Tab {
  if (runs.length === 0) return emptyTab(label);
  const rows = runs.map(({ runId, cells }) => ({ id: runId, cells }));
  const watch = (runId: string): SceneRequest[] =>
    watchable.has(runId) ? [{ type: 'watch', runId }] : [];
  const list = createMenu(() => rows.map(({ id }) => ({ id, label: '', choose: () => watch(id) })));
  const canWatch = (): boolean => watchable.has(list.selectedId());
  return {
    label,
    list,
    actions: () => (canWatch() ? [confirmAction('Watch', list.choose)] : []),
    blocks() {
      const { selected } = list.block();
      return [
        { type: 'table', columns, rows, selected },
        { type: 'gap' },
        ...(runs[selected]?.details ?? []),
        { type: 'line', text: canWatch() ? '' : 'Its replay is no longer kept.', tone: 'dim' },
      ];
    },
  };
}

const bestRow = (best: Best): Row => ({
  runId: best.scoreRun,
  cells: resultCells(best),
  details: [],
});

const RUN_COLUMNS: TableColumn[] = [...RESULT_COLUMNS, { title: 'Date (UTC)', align: 'left' }];

const runRow = (run: PastRun): Row => ({
  runId: run.id,
  cells: [...resultCells(run), formatDate(run.endedAt)],
  details: [
    { type: 'line', text: `${formatDuration(run.ticks)} · ${formatOutcome(run)}`, tone: 'strong' },
    { type: 'line', text: run.build.join(' · ') || 'No upgrades', tone: 'plain' },
    { type: 'line', text: `Seed ${escapeBraces(run.seed)}`, tone: 'dim' },
  ],
});

/** `recent` is newest first. `watchable` holds the ids of the runs that have a replay. */
export function createRecordsScene(
  { bests, recent }: { bests: readonly Best[]; recent: readonly PastRun[] },
  watchable: RunIds,
): Scene {
  const ranked = bests.toSorted((a, b) => b.score - a.score);
  return createTabbedScreen('Records', [
    runTableTab('Bests', RESULT_COLUMNS, ranked.map(bestRow), watchable),
    runTableTab('Latest runs', RUN_COLUMNS, recent.map(runRow), watchable),
  ]);
}
