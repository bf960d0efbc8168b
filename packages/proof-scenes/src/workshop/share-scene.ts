// Shows a share code for the player to select and copy. The screen has no border, so that a
// selection contains nothing but the code.
import type { ScreenBlock, Scene } from '@void-gladiator/protocol';
import {
  closeScene,
  createScreenScene,
  escapeBraces,
  withoutRequests,
  type ScreenAction,
} from '@void-gladiator/ui';
import type { ProofLibrary } from '../proof-library.ts';

type ShareResult = ReturnType<ProofLibrary['share']>;

// A long code is shown in parts of 12 rows by 72 columns, which fit the smallest window.
const CODE_ROW = /.{1,72}/g;
const ROWS_PER_PART = 12;

export function createShareScene(title: string, { code, file }: ShareResult): Scene {
  const rows = code.match(CODE_ROW) ?? [];
  const partCount = Math.ceil(rows.length / ROWS_PER_PART);
  let part = 0;

  const nextPart: ScreenAction = {
    name: 'next',
    keys: ['right', 'down'],
    label: 'Next part',
    run: withoutRequests(() => (part = (part + 1) % partCount)),
  };

  function blocks(): ScreenBlock[] {
    const instruction =
      partCount > 1 ? `Part ${part + 1} of ${partCount}. Copy each in turn` : 'Copy this code';
    const shown = rows.slice(part * ROWS_PER_PART, (part + 1) * ROWS_PER_PART);
    const width = rows[0]?.length ?? 0;
    const fileNote = file === null ? 'It could not be written to a file.' : 'It is also in';
    return [
      { type: 'line', text: `${instruction} for a friend to paste into Gift.`, tone: 'plain' },
      { type: 'gap' },
      ...shown.map((row): ScreenBlock => ({ type: 'line', text: row.padEnd(width), tone: 'gold' })),
      { type: 'gap' },
      { type: 'line', text: fileNote, tone: 'dim' },
      { type: 'text', text: escapeBraces(file ?? ''), tone: 'plain' },
    ];
  }

  return createScreenScene({
    actions: () => [
      ...(partCount > 1 ? [nextPart] : []),
      { name: 'close', keys: ['back', 'cancel', 'confirm'], label: 'Back', run: closeScene },
    ],
    content: () => ({ layout: 'open', title: `Share "${escapeBraces(title)}"`, blocks: blocks() }),
  });
}
