// A code to select and copy. It stands alone on its rows, with no frame to be copied with it.
import type { Block, Scene } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import type { ProofLibrary } from '../library.ts';
import { createDispatcher, type ScreenAction } from '../actions.ts';
import type { Navigator } from '../navigator.ts';

type Shared = ReturnType<ProofLibrary['share']>;

/** As much as the smallest window shows. */
const CODE_ROW = /.{1,72}/g;
const ROWS_IN_PART = 12;

export function createShareScene(title: string, shared: Shared, navigator: Navigator): Scene {
  const rows = shared.code.match(CODE_ROW) ?? [];
  const parts = Math.ceil(rows.length / ROWS_IN_PART);
  let part = 0;

  const paging: ScreenAction = {
    name: 'next',
    keys: ['right', 'down'],
    label: 'Next part',
    run: () => (part = (part + 1) % parts),
  };
  const dispatcher = createDispatcher({
    actions: () => [
      ...(parts > 1 ? [paging] : []),
      { name: 'close', keys: ['back', 'cancel', 'confirm'], label: 'Back', run: navigator.close },
    ],
  });

  function blocks(): Block[] {
    const what = parts > 1 ? `Part ${part + 1} of ${parts}. Copy each in turn` : 'Copy this code';
    const shown = rows.slice(part * ROWS_IN_PART, (part + 1) * ROWS_IN_PART);
    const width = rows[0]?.length ?? 0;
    const where = shared.file === null ? 'It could not be written to a file.' : 'It is also in';
    return [
      { type: 'line', text: `${what} for a friend to paste into Gift.`, tone: 'plain' },
      { type: 'gap' },
      ...shown.map((row): Block => ({ type: 'line', text: row.padEnd(width), tone: 'gold' })),
      { type: 'gap' },
      { type: 'line', text: where, tone: 'dim' },
      { type: 'text', text: escapeBraces(shared.file ?? ''), tone: 'plain' },
    ];
  }

  return {
    inputMode: () => 'menu',
    update: dispatcher.update,
    project: () => ({
      arena: null,
      screen: {
        layout: 'open',
        title: `Share "${escapeBraces(title)}"`,
        blocks: blocks(),
        hints: dispatcher.hints(),
      },
    }),
  };
}
