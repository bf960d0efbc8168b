// Takes a code or a file's name. Nothing is installed until its preview has been accepted.
import { MAX_TYPED_LENGTH, type Block, type Scene, type UiCommand } from '@void-gladiator/protocol';
import { asKeyPress, createForm, formHints, escapeBraces } from '@void-gladiator/ui';
import type { ProofLibrary } from '../library.ts';
import type { Pack } from '@void-gladiator/proof-core';
import { createDispatcher } from '../actions.ts';
import type { Navigator } from '../navigator.ts';
import { createPreviewScene } from './preview-scene.ts';

/** Some terminals paste a line break as Enter. It was one if more text comes within this time. */
const LINE_BREAK_TICKS = 6;

/** The same terminals paste a character at a time, and a long line is costly to edit so often. */
function joinTyping(commands: readonly UiCommand[]): UiCommand[] {
  const joined: UiCommand[] = [];
  for (const command of commands) {
    const last = joined.at(-1);
    if (command.type !== 'text' || last?.type !== 'text') joined.push(command);
    else joined[joined.length - 1] = { type: 'text', text: last.text + command.text };
  }
  return joined;
}

export function createGiftScene(
  library: ProofLibrary,
  navigator: Navigator,
  onAdded?: (pack: Pack) => void,
): Scene {
  const about = 'You will see it before it is added';
  const form = createForm([{ label: 'Gift', text: '', maxLength: MAX_TYPED_LENGTH, about }]);
  let entered: { text: string; ticks: number } | null = null;
  let problem: string | null = null;
  let isAdded = false;

  function preview(pack: Pack): void {
    function added(): void {
      isAdded = true;
      onAdded?.(pack);
    }
    navigator.open(createPreviewScene({ pack, library, onAdded: added }, navigator));
  }

  function unwrap(text: string): void {
    entered = null;
    const reading = library.read(text);
    problem = reading.ok ? null : reading.problem.message;
    if (reading.ok) preview(reading.pack);
  }

  const dispatcher = createDispatcher({
    actions: () => [{ name: 'close', keys: ['back', 'cancel'], run: navigator.close }],
    otherwise(command) {
      if (command.type === 'text' || command.type === 'erase') [entered, problem] = [null, null];
      const [text] = form.handle(command) ?? [];
      if (text !== undefined) entered = { text, ticks: 0 };
    },
  });

  const blocks = (): Block[] => [
    { type: 'text', text: 'Paste a share code, or type the name of a file', tone: 'gold' },
    { type: 'gap' },
    ...form.blocks(),
    { type: 'text', text: escapeBraces(problem ?? ''), tone: 'danger' },
  ];

  return {
    inputMode: () => 'text',
    update({ ui }) {
      if (isAdded) navigator.close();
      joinTyping(ui).map(asKeyPress).forEach(dispatcher.handle);
      if (entered && ++entered.ticks > LINE_BREAK_TICKS) unwrap(entered.text);
      return [];
    },
    project: () => ({
      arena: null,
      screen: { layout: 'panel', title: 'Gift', blocks: blocks(), hints: formHints('Preview') },
    }),
  };
}
