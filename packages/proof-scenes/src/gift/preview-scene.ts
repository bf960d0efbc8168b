import { formatCount, escapeBraces } from '@void-gladiator/ui';
import type { BoardView, Scene } from '@void-gladiator/protocol';
import type { ProofLibrary } from '../library.ts';
import { isSameId, type Level, type Pack } from '@void-gladiator/proof-core';
import { createDispatcher, type ScreenAction } from '../actions.ts';
import type { Navigator } from '../navigator.ts';
import { openingViewOf } from '../opening-view.ts';
import { createProofScene } from '../proof-scene.ts';

export interface Preview {
  pack: Pack;
  library: Pick<ProofLibrary, 'packs' | 'install'>;
  onAdded(): void;
}

const packText = ({ title, levels }: Pack): string =>
  `"${escapeBraces(title)}" (${formatCount(levels.length, 'proof')})`;

/** Shows a pack a proof at a time, and offers to add it. */
export function createPreviewScene(
  { pack, library, onAdded }: Preview,
  navigator: Navigator,
): Scene {
  const { levels, nouns } = pack;
  const replaced = library.packs().find(({ id }) => isSameId(id, pack.id));
  let message: BoardView['message'] = replaced
    ? { text: `It has the id of ${packText(replaced)}, which is in the Index.`, tone: 'danger' }
    : { text: `${packText(pack)} is new to the Index.`, tone: 'plain' };
  let isAdded = false;
  let index = 0;

  const shown = (): Level => levels[index] as Level;
  const turnPage = (by: number): void =>
    void (index = (index + by + levels.length) % levels.length);

  function add(): void {
    const refusal = library.install(pack);
    isAdded = refusal === null;
    message =
      refusal === null
        ? { text: `Added ${packText(pack)} to the Index.`, tone: 'gold' }
        : { text: escapeBraces(refusal), tone: 'danger' };
    if (isAdded) onAdded();
  }

  const tryOut = (): void =>
    navigator.open(createProofScene({ pack, level: shown(), home: 'Gift' }, navigator));

  const paging: ScreenAction[] = [
    { name: 'previous', keys: ['left', 'up'], label: 'Previous', run: () => turnPage(-1) },
    { name: 'next', keys: ['right', 'down'], label: 'Next', run: () => turnPage(1) },
  ];
  const whileOffered: ScreenAction[] = [
    { name: 'add', keys: ['confirm'], label: replaced ? 'Replace it' : 'Add it', run: add },
    { name: 'try', keys: ['key:t'], label: 'Try', run: tryOut },
    ...(levels.length > 1 ? paging : []),
    { name: 'close', keys: ['back', 'cancel'], label: 'Back', run: navigator.close },
  ];
  const onceAdded: ScreenAction[] = [
    { name: 'close', keys: ['confirm', 'back', 'cancel'], label: 'Index', run: navigator.close },
  ];
  const dispatcher = createDispatcher({ actions: () => (isAdded ? onceAdded : whileOffered) });

  function view(): BoardView {
    const { board, rules } = openingViewOf(shown(), nouns);
    return {
      ...board,
      title: escapeBraces(shown().title),
      subtitle: 'Gift',
      status: `Proof ${index + 1} of ${levels.length}`,
      side: [
        { type: 'heading', text: 'RULES' },
        { type: 'rules', rules },
      ],
      message,
      hints: dispatcher.hints(),
    };
  }

  return {
    inputMode: () => 'board',
    update: dispatcher.update,
    project: () => ({ arena: null, screen: null, board: view() }),
  };
}
