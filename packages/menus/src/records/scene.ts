import type { Block, SceneRequest, Scene, TableColumn } from '@void-gladiator/protocol';
import {
  formatDuration,
  confirmHint,
  createMenu,
  formatNumber,
  escapeBraces,
  createBook,
  type Page,
} from '@void-gladiator/ui';
import { contestNames, endText, type Contest, type Ending } from './names.ts';

interface Result extends Contest {
  score: number;
  wave: number;
}

interface Best extends Result {
  /** The id of the run that set the score. */
  scoreRun: string;
}

interface PastRun extends Result, Ending {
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
  const { mode, gladiator, difficulty } = contestNames(result);
  return [formatNumber(result.score), String(result.wave), mode, gladiator, difficulty];
}

const emptyPage = (label: string): Page => ({
  label,
  blocks: () => [{ type: 'text', text: 'No runs yet. The crowd is waiting.', tone: 'dim' }],
});

interface Row {
  runId: string;
  cells: string[];
  details: Block[];
}

type RunIds = ReadonlySet<string>;

/** A table of runs, in which confirm opens the selected run's replay. */
function tablePage(label: string, columns: TableColumn[], runs: Row[], watchable: RunIds): Page {
  if (runs.length === 0) return emptyPage(label);
  const rows = runs.map(({ runId, cells }) => ({ id: runId, cells }));
  const watch = (runId: string): SceneRequest[] =>
    watchable.has(runId) ? [{ type: 'watch', runId }] : [];
  const list = createMenu(() => rows.map(({ id }) => ({ id, label: '', choose: () => watch(id) })));
  const canWatch = (): boolean => watchable.has(list.selectedId());
  return {
    label,
    list,
    hints: () => (canWatch() ? [confirmHint('Watch')] : []),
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
  cells: [...resultCells(run), run.endedAt.slice(0, 'YYYY-MM-DD'.length)],
  details: [
    { type: 'line', text: `${formatDuration(run.ticks)} · ${endText(run)}`, tone: 'strong' },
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
  return createBook('Records', [
    tablePage('Bests', RESULT_COLUMNS, ranked.map(bestRow), watchable),
    tablePage('Latest runs', RUN_COLUMNS, recent.map(runRow), watchable),
  ]);
}
