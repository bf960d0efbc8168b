import type {
  Block,
  SavedRunListing,
  SceneRequest,
  Scene,
  ScreenView,
  TableColumn,
  UiCommand,
} from '@void-gladiator/protocol';
import {
  asKeyPress,
  cancelHint,
  confirmHint,
  createMenu,
  isLeaving,
  formatNumber,
  escapeBraces,
  type Menu,
  type MenuEntry,
} from '@void-gladiator/ui';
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

const cellsOf = (run: SavedRunListing): string[] => [
  String(run.checkpoint.wave),
  formatNumber(run.checkpoint.tally.score),
  ...contestCells(run),
  run.savedAt.slice(0, 'YYYY-MM-DD'.length),
];

function aboutBlocks(run: SavedRunListing): Block[] {
  const obstacle = obstacleTo(run);
  return [
    { type: 'line', text: progressText(run), tone: 'plain' },
    obstacle
      ? { type: 'text', text: obstacle, tone: 'danger' }
      : { type: 'line', text: `Seed ${escapeBraces(run.options.seed)}`, tone: 'dim' },
  ];
}

/** Discard is never first, so that a key pressed twice cannot destroy a run. */
function choicesFor(run: SavedRunListing, goBack: () => SceneRequest[]): MenuEntry<SceneRequest>[] {
  const { id } = run;
  const back = { id: 'back', label: 'Back', choose: goBack };
  const resume: MenuEntry<SceneRequest> = {
    id: 'continue',
    label: 'Continue',
    choose: () => [{ type: 'continue_run', id }],
  };
  const discard: MenuEntry<SceneRequest> = {
    id: 'discard',
    label: 'Discard for good',
    choose: () => [{ type: 'discard_run', id }],
  };
  if (run.isOpenElsewhere) return [back];
  return obstacleTo(run) ? [back, discard] : [resume, discard, back];
}

function listScreen(runs: readonly SavedRunListing[], selected: number): ScreenView {
  const rows = runs.map((run) => ({ id: run.id, cells: cellsOf(run) }));
  const run = runs[selected];
  const blocks: Block[] = run
    ? [{ type: 'table', columns: COLUMNS, rows, selected }, { type: 'gap' }, ...aboutBlocks(run)]
    : [{ type: 'text', text: 'No run is saved.', tone: 'dim' }];
  return { layout: 'page', title: 'Saved runs', blocks, hints: HINTS };
}

const runScreen = (run: SavedRunListing, menu: Menu<SceneRequest>): ScreenView => ({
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
export function createSavedRunsScene(runs: readonly SavedRunListing[]): Scene {
  let chosen: { run: SavedRunListing; menu: Menu<SceneRequest> } | null = null;

  function goBack(): SceneRequest[] {
    if (chosen === null) return [{ type: 'close' }];
    chosen = null;
    return [];
  }

  function choose(run: SavedRunListing): SceneRequest[] {
    const choices = choicesFor(run, goBack);
    chosen = { run, menu: createMenu(() => choices) };
    return [];
  }

  const list = createMenu(() =>
    runs.map((run) => ({ id: run.id, label: '', choose: () => choose(run) })),
  );

  function handle(command: UiCommand): SceneRequest[] {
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
