import { jumpRegion, type Scene, type TableRow, type UiCommand } from '@void-gladiator/protocol';
import { cycle } from '@void-gladiator/ui';
import type { ProofLibrary } from './library.ts';
import type { Pack } from '@void-gladiator/proof-core';
import { createDispatcher } from './actions.ts';
import { createGiftScene } from './gift/gift-scene.ts';
import { MOTTO, proofRow, tallyText, worldRow } from './index-view.ts';
import type { Navigator } from './navigator.ts';
import { createPrimerScene } from './primer-scene.ts';
import { createProofScene } from './proof-scene.ts';
import { createWorkshopScene } from './workshop/workshop-scene.ts';

interface Spot {
  pack: Pack;
  /** The index of a level. */
  proof: number;
}

export interface IndexScene extends Scene {
  /** The selected proof, ready to play. */
  proofScene(): Scene;
}

const worldId = (pack: Pack): string => `world:${pack.id}`;
const proofId = (proof: number): string => `proof:${proof}`;

const COLUMNS = [
  { title: '', align: 'left' },
  { title: 'Your best', align: 'right' },
  { title: 'Shortest', align: 'right' },
] as const;

/** It opens at the first unsolved proof: of `opening`, or else of all. */
export function createIndexScene(
  library: ProofLibrary,
  navigator: Navigator,
  opening: Pack | null = null,
): IndexScene {
  const firstUnsolved = (pack: Pack): number =>
    pack.levels.findIndex(({ id }) => library.bestMoves(pack.id, id) === null);
  const entering = (pack: Pack): Spot => ({ pack, proof: Math.max(0, firstUnsolved(pack)) });
  const known = library.packs();
  const start = opening ?? known.find((pack) => firstUnsolved(pack) >= 0) ?? known[0];
  if (start === undefined) throw new Error('The library has no packs');
  let spot = entering(start);

  /** Gift and the Workshop add packs, and replace them. */
  function current(): Spot {
    const pack = library.packs().find(({ id }) => id === spot.pack.id) ?? spot.pack;
    return { pack, proof: Math.min(spot.proof, pack.levels.length - 1) };
  }

  const worldBeside = (by: -1 | 1): Pack => cycle(library.packs(), current().pack, by);

  function beside(by: -1 | 1): Spot {
    const { pack, proof } = current();
    if (pack.levels[proof + by]) return { pack, proof: proof + by };
    const world = worldBeside(by);
    return { pack: world, proof: by === 1 ? 0 : world.levels.length - 1 };
  }

  function proofScene(): Scene {
    const { pack, proof } = current();
    const level = pack.levels[proof];
    if (level === undefined) throw new Error(`The pack ${pack.id} has no levels`);
    const isLast = pack === library.packs().at(-1) && proof === pack.levels.length - 1;
    const next = (): Scene => {
      spot = beside(1);
      return proofScene();
    };
    return createProofScene(
      {
        pack,
        level,
        home: 'Index',
        best: library.bestMoves(pack.id, level.id),
        onWin: (moves) => library.recordWin(pack.id, level.id, moves.length),
        next: isLast ? undefined : next,
      },
      navigator,
    );
  }

  function point(command: UiCommand): void {
    if (command.type !== 'hover' && command.type !== 'click') return;
    const isClick = command.type === 'click';
    const leadsTo = (id: string): boolean =>
      command.region === id || (isClick && command.region === jumpRegion(id));
    const world = library.packs().find((pack) => leadsTo(worldId(pack)));
    const proof = current().pack.levels.findIndex((_, index) => leadsTo(proofId(index)));
    if (world && isClick) spot = entering(world);
    if (proof >= 0) spot = { ...current(), proof };
    if (isClick && command.region === proofId(proof)) navigator.open(proofScene());
  }

  const giftScene = (): Scene =>
    createGiftScene(library, navigator, (pack) => (spot = entering(pack)));
  const opens = (make: (library: ProofLibrary, navigator: Navigator) => Scene) => (): void =>
    navigator.open(make(library, navigator));
  const dispatcher = createDispatcher({
    actions: () => [
      { name: 'up', keys: ['up'], run: () => (spot = beside(-1)) },
      { name: 'down', keys: ['down'], run: () => (spot = beside(1)) },
      { name: 'earlier', keys: ['left'], run: () => (spot = entering(worldBeside(-1))) },
      { name: 'later', keys: ['right'], run: () => (spot = entering(worldBeside(1))) },
      { name: 'play', keys: ['confirm', 'key:space'], label: 'Play', run: opens(proofScene) },
      {
        name: 'workshop',
        keys: ['key:o', 'key:1'],
        label: 'Workshop',
        run: opens(createWorkshopScene),
      },
      { name: 'gift', keys: ['key:g', 'key:2'], label: 'Gift', run: opens(giftScene) },
      {
        name: 'help',
        keys: ['key:h', 'key:?'],
        label: 'Help',
        run: () => navigator.open(createPrimerScene(navigator)),
      },
      { name: 'back', keys: ['back'], label: 'Back', run: navigator.close },
    ],
    otherwise: point,
  });

  const rowsOf = (pack: Pack): TableRow[] => [
    worldRow(library, pack, worldId(pack)),
    ...(pack === current().pack ? pack.levels : []).map((level, index) =>
      proofRow(library, pack, level, proofId(index)),
    ),
  ];

  return {
    proofScene,
    inputMode: () => 'board',
    update: dispatcher.update,
    project() {
      const rows = library.packs().flatMap(rowsOf);
      const selected = rows.findIndex(({ id }) => id === proofId(current().proof));
      return {
        arena: null,
        screen: {
          layout: 'page',
          title: 'INDEX',
          blocks: [
            MOTTO,
            { type: 'table', columns: [...COLUMNS], rows, selected },
            { type: 'gap' },
            { type: 'line', text: tallyText(library), tone: 'dim' },
          ],
          hints: [{ key: '{left} {right}', label: 'World' }, ...dispatcher.hints()],
        },
      };
    },
  };
}
