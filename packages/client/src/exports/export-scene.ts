import { createNoReplayScene } from '@void-gladiator/menus';
import type { Scene, SceneRequest, ScreenBlock } from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import {
  backAction,
  closeScene,
  confirmAction,
  createMenu,
  createScreenScene,
  escapeBraces,
  pushScene,
} from '@void-gladiator/ui';
import type { RunLoader } from '../replays/run-actions.ts';
import { createSceneForRun } from '../replays/try-load-run.ts';
import type { Services } from '../services.ts';
import { listExportChoices, type ExportChoice } from './export-choices.ts';
import { formatExportHeading, toFileStem } from './export-names.ts';
import { startExportJob } from './export-job.ts';
import { createProgressScene } from './progress-scene.ts';
import { createNameScene } from './name-scene.ts';
import { loadPlayerName, savePlayerName } from './player-name.ts';

const NAME_DESCRIPTION = 'The web page and the replay file carry this name.';

/** The Export screen, or one that says why the run cannot be read. */
export function openExportScene(services: Services, loadRun: RunLoader, playhead?: number): Scene {
  return createSceneForRun(
    loadRun,
    (run) => createExportScene(services, run, playhead),
    createNoReplayScene,
  );
}

function createExportScene(
  { platform, store }: Services,
  run: RecordedRun,
  playhead?: number,
): Scene {
  const choices = listExportChoices(platform, run, playhead);
  const heading: ScreenBlock = { type: 'text', text: formatExportHeading(run), tone: 'gold' };
  const stem = toFileStem(run);
  // A run from a file may be someone else's, so it keeps the name that it came with.
  let player = run.isStored ? loadPlayerName(store) : run.player;

  function createExport({ ending, loadSteps }: ExportChoice): Scene {
    const name = stem + ending;
    return createProgressScene(
      name,
      startExportJob(platform, name, () => loadSteps(player)),
    );
  }

  const askName = (then: () => SceneRequest[]): SceneRequest[] =>
    pushScene(
      createNameScene(player, (typed) => {
        player = typed;
        savePlayerName(store, typed);
        return then();
      }),
    );

  /** A file that carries a name asks for one, until the player has given it. */
  function choose(choice: ExportChoice): SceneRequest[] {
    const start = (): SceneRequest[] => pushScene(createExport(choice));
    return choice.carriesName && player === null && run.isStored ? askName(start) : start();
  }

  const menu = createMenu(() => [
    ...choices.map((choice) => ({
      id: choice.id,
      label: choice.label,
      choose: () => choose(choice),
    })),
    ...(run.isStored
      ? [
          {
            id: 'name',
            label: `Name: ${escapeBraces(player ?? 'none')}`,
            choose: () => askName(() => []),
          },
        ]
      : []),
  ]);
  const describe = (id: string): string =>
    choices.find((choice) => choice.id === id)?.description ?? NAME_DESCRIPTION;

  function listBlocks(): ScreenBlock[] {
    const block = menu.block();
    const items = block.items.map((item) => ({ ...item, description: describe(item.id) }));
    const width = Math.max(...items.map(({ description }) => description.length));
    const text = describe(menu.selectedId());
    // The text is padded, so that the panel keeps its width as the selection moves.
    const padded = text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
    return [
      heading,
      { type: 'gap' },
      { ...block, items },
      { type: 'gap' },
      { type: 'text', text: padded, tone: 'dim' },
    ];
  }

  return createScreenScene({
    actions: () => [confirmAction('Choose', menu.choose), backAction('Back', closeScene)],
    handleOtherCommand: menu.handle,
    content: () => ({ layout: 'panel', title: 'Export', blocks: listBlocks() }),
  });
}
