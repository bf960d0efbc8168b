// The Index: the list of worlds and their proofs, and the way to the Workshop and Gift.
import type { Pack } from '@void-gladiator/proof-core';
import {
  pageLinkRegion,
  type ScreenBlock,
  type Scene,
  type SceneRequest,
  type UiCommand,
} from '@void-gladiator/protocol';
import {
  closeScene,
  createScreenScene,
  cycleItem,
  keyAction,
  pushScene,
  withoutRequests,
  type ActionsAndHints,
} from '@void-gladiator/ui';
import { createGiftScene } from '../gift/gift-scene.ts';
import { createHowToPlayScene } from '../how-to-play/how-to-play-scene.ts';
import type { ProofLibrary } from '../proof-library.ts';
import { createWorkshopScene } from '../workshop/workshop-scene.ts';
import { listIndexBlocks, proofRegion, worldRegion } from './index-blocks.ts';
import { createIndexedProofScene } from './indexed-proof.ts';
import { findFirstUnsolved } from './progress.ts';

interface IndexSelection {
  pack: Pack;
  levelIndex: number;
}

export interface IndexScene extends Scene {
  createSelectedProofScene(): Scene;
}

/** The selection starts at the first unsolved proof in `openingPack`, or else in the library. */
export function createIndexScene(library: ProofLibrary, openingPack: Pack | null): IndexScene {
  const firstUnsolved = (pack: Pack): number => findFirstUnsolved(library, pack);
  const entryPointOf = (pack: Pack): IndexSelection => ({
    pack,
    levelIndex: Math.max(0, firstUnsolved(pack)),
  });
  const packs = library.packs();
  const firstPack = openingPack ?? packs.find((pack) => firstUnsolved(pack) >= 0) ?? packs[0];
  if (firstPack === undefined) throw new Error('The library has no packs');
  let selection = entryPointOf(firstPack);

  /** Looks the selected pack up again, because Gift or the Workshop may have replaced it. */
  function current(): IndexSelection {
    const pack = library.packs().find(({ id }) => id === selection.pack.id) ?? selection.pack;
    return { pack, levelIndex: Math.min(selection.levelIndex, pack.levels.length - 1) };
  }

  const adjacentWorld = (by: -1 | 1): Pack => cycleItem(library.packs(), current().pack, by);

  function adjacentProof(by: -1 | 1): IndexSelection {
    const { pack, levelIndex } = current();
    if (pack.levels[levelIndex + by]) return { pack, levelIndex: levelIndex + by };
    const world = adjacentWorld(by);
    return { pack: world, levelIndex: by === 1 ? 0 : world.levels.length - 1 };
  }

  const selectWorld = withoutRequests((pack: Pack) => (selection = entryPointOf(pack)));
  const moveSelection = withoutRequests((by: -1 | 1) => (selection = adjacentProof(by)));

  function createSelectedProofScene(): Scene {
    const { pack, levelIndex } = current();
    const level = pack.levels[levelIndex];
    if (level === undefined) throw new Error(`The pack ${pack.id} has no levels`);
    const isLast = pack === library.packs().at(-1) && levelIndex === pack.levels.length - 1;
    const openProof = (next: IndexSelection): Scene => {
      selection = next;
      return createSelectedProofScene();
    };
    return createIndexedProofScene(library, pack, level, {
      enterNextProof: isLast ? undefined : () => openProof(adjacentProof(1)),
      enterWorld: (world) => openProof(entryPointOf(world)),
    });
  }

  const playSelected = (): SceneRequest[] => pushScene(createSelectedProofScene());

  function handleMouse(command: UiCommand): SceneRequest[] {
    if (command.type !== 'hover' && command.type !== 'click') return [];
    const isClick = command.type === 'click';
    const isTarget = (region: string): boolean =>
      command.region === region || (isClick && command.region === pageLinkRegion(region));
    const world = library.packs().find((pack) => isTarget(worldRegion(pack)));
    const levelIndex = current().pack.levels.findIndex((_, index) => isTarget(proofRegion(index)));
    if (world && isClick) selectWorld(world);
    if (levelIndex >= 0) selection = { ...current(), levelIndex };
    return isClick && command.region === proofRegion(levelIndex) ? playSelected() : [];
  }

  const actions: ActionsAndHints = [
    { key: '{left} {right}', label: 'World' },
    keyAction('up', () => moveSelection(-1)),
    keyAction('down', () => moveSelection(1)),
    keyAction('left', () => selectWorld(adjacentWorld(-1))),
    keyAction('right', () => selectWorld(adjacentWorld(1))),
    { name: 'play', keys: ['confirm', 'key:space'], label: 'Play', run: playSelected },
    {
      name: 'workshop',
      keys: ['key:o', 'key:1'],
      label: 'Workshop',
      run: () => pushScene(createWorkshopScene(library)),
    },
    {
      name: 'gift',
      keys: ['key:g', 'key:2'],
      label: 'Gift',
      run: () => pushScene(createGiftScene(library, selectWorld)),
    },
    {
      name: 'help',
      keys: ['key:h', 'key:?'],
      label: 'Help',
      run: () => pushScene(createHowToPlayScene()),
    },
    { name: 'back', keys: ['back'], label: 'Back', run: closeScene },
  ];

  const blocks = (): ScreenBlock[] =>
    listIndexBlocks(library, current().pack, current().levelIndex);

  const screen = createScreenScene({
    inputMode: () => 'board',
    actions: () => actions,
    handleOtherCommand: handleMouse,
    content: () => ({ layout: 'page', title: 'INDEX', blocks: blocks() }),
  });
  return { ...screen, createSelectedProofScene };
}
