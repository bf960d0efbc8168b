import {
  clockText,
  createMenu,
  scoreText,
  type Block,
  type Request,
  type Scene,
  type TableColumn,
} from '@void-gladiator/protocol';
import { createBook, type Page } from '../book.ts';
import { contestNames, endText, type Contest, type Ending } from './names.ts';

interface Result extends Contest {
  score: number;
  wave: number;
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
  return [scoreText(result.score), String(result.wave), mode, gladiator, difficulty];
}

const emptyPage = (label: string): Page => ({
  label,
  blocks: () => [{ type: 'text', text: 'No runs yet. The crowd is waiting.', tone: 'dim' }],
});

function bestsPage(bests: readonly Result[]): Page {
  if (bests.length === 0) return emptyPage('Bests');
  const rows = [...bests]
    .sort((a, b) => b.score - a.score)
    .map((best, index) => ({ id: `best:${index}`, cells: resultCells(best) }));
  const list = createMenu<Request>(() => rows.map(({ id }) => ({ id, label: '' })));
  return {
    label: 'Bests',
    list,
    blocks: () => [
      { type: 'table', columns: RESULT_COLUMNS, rows, selected: list.block().selected },
    ],
  };
}

const details = (run: PastRun): Block[] => [
  { type: 'gap' },
  { type: 'line', text: `${clockText(run.ticks)} · ${endText(run)}`, tone: 'strong' },
  { type: 'line', text: run.build.join(' · ') || 'No upgrades', tone: 'plain' },
  { type: 'line', text: `Seed ${run.seed}`, tone: 'dim' },
];

function runsPage(runs: readonly PastRun[]): Page {
  if (runs.length === 0) return emptyPage('Latest runs');
  const columns: TableColumn[] = [...RESULT_COLUMNS, { title: 'Date (UTC)', align: 'left' }];
  const rows = runs.map((run) => ({
    id: run.id,
    cells: [...resultCells(run), run.endedAt.slice(0, 'YYYY-MM-DD'.length)],
  }));
  const list = createMenu<Request>(() => runs.map(({ id }) => ({ id, label: '' })));
  return {
    label: 'Latest runs',
    list,
    blocks() {
      const { selected } = list.block();
      const run = runs[selected];
      return [{ type: 'table', columns, rows, selected }, ...(run ? details(run) : [])];
    },
  };
}

/** `recent` is newest first. */
export const createRecordsScene = (records: {
  bests: readonly Result[];
  recent: readonly PastRun[];
}): Scene => createBook('Records', [bestsPage(records.bests), runsPage(records.recent)]);
