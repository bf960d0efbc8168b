import {
  asKeyPress,
  cancelHint,
  confirmHint,
  createMenu,
  isLeaving,
  scoreText,
  verbatim,
  type Block,
  type ListedRun,
  type Menu,
  type MenuEntry,
  type Request,
  type Scene,
  type ScreenView,
  type TableColumn,
  type UiCommand,
} from '@void-gladiator/protocol';
import { contestCells, obstacleTo, progressText } from './saved-run-text.ts';

const COLUMNS: TableColumn[] = [
  { title: 'Wave', align: 'right' },
  { title: 'Score', align: 'right' },
  { title: 'Mode', align: 'left' },
  { title: 'Gladiator', align: 'left' },
  { title: 'Difficulty', align: 'left' },
  { title: 'Date (UTC)', align: 'left' },
];

const HINTS = [confirmHint('Choose'), cancelHint('Back')];

const cellsOf = (run: ListedRun): string[] => [
  String(run.checkpoint.wave),
  scoreText(run.checkpoint.tally.score),
  ...contestCells(run),
  run.savedAt.slice(0, 'YYYY-MM-DD'.length),
];

function aboutBlocks(run: ListedRun): Block[] {
  const obstacle = obstacleTo(run);
  return [
    { type: 'line', text: progressText(run), tone: 'plain' },
    obstacle
      ? { type: 'text', text: obstacle, tone: 'danger' }
      : { type: 'line', text: `Seed ${verbatim(run.options.seed)}`, tone: 'dim' },
  ];
}

/** Discard is never first, so that a key pressed twice cannot destroy a run. */
function choicesFor(run: ListedRun, goBack: () => Request[]): MenuEntry<Request>[] {
  const { id } = run;
  const back = { id: 'back', label: 'Back', choose: goBack };
  const resume: MenuEntry<Request> = {
    id: 'continue',
    label: 'Continue',
    choose: () => [{ type: 'continue_run', id }],
  };
  const discard: MenuEntry<Request> = {
    id: 'discard',
    label: 'Discard for good',
    choose: () => [{ type: 'discard_run', id }],
  };
  if (run.isOpenElsewhere) return [back];
  return obstacleTo(run) ? [back, discard] : [resume, discard, back];
}

function listScreen(runs: readonly ListedRun[], selected: number): ScreenView {
  const rows = runs.map((run) => ({ id: run.id, cells: cellsOf(run) }));
  const run = runs[selected];
  const blocks: Block[] = run
    ? [{ type: 'table', columns: COLUMNS, rows, selected }, { type: 'gap' }, ...aboutBlocks(run)]
    : [{ type: 'text', text: 'No run is saved.', tone: 'dim' }];
  return { layout: 'page', title: 'Saved runs', blocks, hints: HINTS };
}

const runScreen = (run: ListedRun, menu: Menu<Request>): ScreenView => ({
  layout: 'panel',
  title: 'Saved run',
  blocks: [
    menu.block(),
    { type: 'gap' },
    { type: 'line', text: contestCells(run).join(' · '), tone: 'gold' },
    ...aboutBlocks(run),
  ],
  hints: HINTS,
});

/** Lists the saved runs. Choosing one asks whether to continue it or discard it. */
export function createSavedRunsScene(runs: readonly ListedRun[]): Scene {
  let chosen: { run: ListedRun; menu: Menu<Request> } | null = null;

  function goBack(): Request[] {
    if (chosen === null) return [{ type: 'close' }];
    chosen = null;
    return [];
  }

  function choose(run: ListedRun): Request[] {
    const choices = choicesFor(run, goBack);
    chosen = { run, menu: createMenu(() => choices) };
    return [];
  }

  const list = createMenu(() =>
    runs.map((run) => ({ id: run.id, label: '', choose: () => choose(run) })),
  );

  function handle(command: UiCommand): Request[] {
    if (isLeaving(command)) return goBack();
    return (chosen?.menu ?? list).handle(command);
  }

  return {
    inputMode: () => 'menu',
    update: ({ ui }) => ui.map(asKeyPress).flatMap(handle),
    project: () => ({
      arena: null,
      screen: chosen ? runScreen(chosen.run, chosen.menu) : listScreen(runs, list.block().selected),
    }),
  };
}
