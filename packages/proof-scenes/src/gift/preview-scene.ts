import { isSameId, type CustomProperty, type Level, type Pack } from '@void-gladiator/proof-core';
import type { BoardView, Scene, SceneRequest, UiCommand } from '@void-gladiator/protocol';
import {
  closeScene,
  escapeBraces,
  formatCount,
  handleCommand,
  handleCommands,
  listKeyHints,
  pushScene,
  withoutRequests,
  type ActionsAndHints,
  type ScreenAction,
} from '@void-gladiator/ui';
import {
  asksToExplain,
  createExplanationMessage,
  findNextToExplain,
  listExplanationParts,
  listPropertiesAmong,
} from '../board/explanations.ts';
import { getStartingBoardView } from '../board/starting-board-view.ts';
import type { ProofLibrary } from '../proof-library.ts';
import { createProofScene } from '../proof/proof-scene.ts';

const describePack = ({ title, levels }: Pack): string =>
  `"${escapeBraces(title)}" (${formatCount(levels.length, 'proof')})`;

type PreviewLibrary = Pick<ProofLibrary, 'packs' | 'install' | 'nowMs'>;

interface PreviewOptions {
  onAdded?: (pack: Pack) => void;
  /** What the player can do once the pack is added. */
  addedActions: ActionsAndHints;
  /** Follows the message that the pack is added. */
  addedNote?: string | null;
}

const BACK_ACTION: ScreenAction = {
  name: 'close',
  keys: ['back', 'cancel'],
  label: 'Back',
  run: closeScene,
};

/** Shows a pack one proof at a time, and offers to add it to the Index. */
function createPreviewScene(
  library: PreviewLibrary,
  pack: Pack,
  { onAdded, addedActions, addedNote }: PreviewOptions,
): Scene {
  const { levels, nouns, color } = pack;
  const { properties } = pack.language;
  const replaced = library.packs().find(({ id }) => isSameId(id, pack.id));
  let message: BoardView['message'] = replaced
    ? { text: `It has the id of ${describePack(replaced)}, which is in the Index.`, tone: 'danger' }
    : { text: `${describePack(pack)} is new to the Index.`, tone: 'plain' };
  let isAdded = false;
  let index = 0;
  let explained: CustomProperty | null = null;

  const shownLevel = (): Level => levels[index] as Level;
  const turnPage = withoutRequests(
    (by: number) => (index = (index + by + levels.length) % levels.length),
  );

  const add = withoutRequests(() => {
    const error = library.install(pack);
    isAdded = error === null;
    const added = `Added ${describePack(pack)} to the Index.`;
    message =
      error === null
        ? { text: addedNote ? `${added} ${addedNote}` : added, tone: 'gold' }
        : { text: escapeBraces(error), tone: 'danger' };
    if (isAdded) onAdded?.(pack);
  });

  const playShownLevel = (): SceneRequest[] =>
    pushScene(
      createProofScene({ pack, level: shownLevel(), parentName: 'Gift', nowMs: library.nowMs }),
    );

  const pagingActions: ActionsAndHints = [
    { name: 'previous', keys: ['left', 'up'], label: 'Previous', run: () => turnPage(-1) },
    { name: 'next', keys: ['right', 'down'], label: 'Next', run: () => turnPage(1) },
  ];
  const offerActions: ActionsAndHints = [
    { name: 'add', keys: ['confirm'], label: replaced ? 'Replace it' : 'Add it', run: add },
    { name: 'try', keys: ['key:t'], label: 'Try', run: playShownLevel },
    ...(levels.length > 1 ? pagingActions : []),
    BACK_ACTION,
  ];
  const actions = (): ActionsAndHints => (isAdded ? addedActions : offerActions);

  function view(): BoardView {
    const { board, rules } = getStartingBoardView(shownLevel(), { nouns, properties });
    return {
      ...board,
      title: escapeBraces(shownLevel().title),
      subtitle: 'Gift',
      color,
      status: `Proof ${index + 1} of ${levels.length}`,
      side: [
        { type: 'heading', text: 'RULES' },
        { type: 'rules', rules },
        { type: 'gap' },
        ...listExplanationParts(listPropertiesAmong(shownLevel().pieces, properties)),
      ],
      message: explained ? createExplanationMessage(explained) : message,
      hints: listKeyHints(actions()),
    };
  }

  function handle(command: UiCommand): SceneRequest[] {
    const level = shownLevel();
    explained = asksToExplain(command) ? findNextToExplain(level.pieces, level, explained) : null;
    return handleCommand({ actions }, command);
  }

  return {
    inputMode: () => 'board',
    update: ({ ui }) => handleCommands(ui, handle),
    project: () => ({ arena: null, screen: null, board: view() }),
  };
}

const closePreviewAndGift = (): SceneRequest[] => [...closeScene(), ...closeScene()];

/** The preview over the Gift screen. Once the pack is added, it leads back to the Index. */
export const createGiftPreviewScene = (
  library: PreviewLibrary,
  pack: Pack,
  onAdded?: (pack: Pack) => void,
): Scene =>
  createPreviewScene(library, pack, {
    onAdded,
    addedActions: [
      {
        name: 'close',
        keys: ['confirm', 'back', 'cancel'],
        label: 'Index',
        run: closePreviewAndGift,
      },
    ],
  });

/**
 * The preview of a link or a dropped file, over any screen. Once the pack is added, it offers to
 * play it. `playNote` says what else Play would do.
 */
export const createOutsidePreviewScene = (
  library: PreviewLibrary,
  pack: Pack,
  playNote: string | null,
): Scene =>
  createPreviewScene(library, pack, {
    addedNote: playNote,
    addedActions: [
      {
        name: 'play',
        keys: ['confirm'],
        label: 'Play',
        run: () => [{ type: 'open_proofs', packId: pack.id }],
      },
      BACK_ACTION,
    ],
  });
