// The panels that open over the Workshop's board.
import { createForm, createMenu, escapeBraces } from '@void-gladiator/ui';
import type {
  Block,
  BoardView,
  InputMode,
  Scene,
  ScreenView,
  UiCommand,
} from '@void-gladiator/protocol';
import { createDispatcher } from '../actions.ts';
import type { Navigator } from '../navigator.ts';
import type { Draft } from './draft.ts';
import type { Sheet } from './sheets.ts';

export interface Backdrop {
  navigator: Navigator;
  board(): BoardView;
}

export interface Option {
  label: string;
  run(): void;
}

interface Dialog {
  mode: InputMode;
  confirmLabel: string;
  /** Takes all but the keys that close it. */
  handle(command: UiCommand): void;
  panel(): Pick<ScreenView, 'title' | 'blocks'>;
}

function createDialog({ navigator, board }: Backdrop, dialog: Dialog): Scene {
  const confirm = (): void => dialog.handle({ type: 'confirm' });
  const dispatcher = createDispatcher({
    actions: () => [
      { name: 'confirm', keys: ['confirm'], label: dialog.confirmLabel, run: confirm },
      { name: 'close', keys: ['back', 'cancel'], label: 'Back', run: navigator.close },
    ],
    otherwise: dialog.handle,
  });
  return {
    inputMode: () => dialog.mode,
    update: dispatcher.update,
    project: () => ({
      arena: null,
      board: { ...board(), cursor: null, side: [] },
      screen: { layout: 'panel', ...dialog.panel(), hints: dispatcher.hints() },
    }),
  };
}

/** It closes as an option is chosen. */
export function createOptionsDialog(
  backdrop: Backdrop,
  { title, text, options }: { title: string; text?: string; options: readonly Option[] },
): Scene {
  const menu = createMenu<Option>(() =>
    options.map((option, index) => ({
      id: `option:${index}`,
      label: escapeBraces(option.label),
      choose: () => [option],
    })),
  );
  const lead: Block[] = text
    ? [{ type: 'text', text: escapeBraces(text), tone: 'plain' }, { type: 'gap' }]
    : [];
  return createDialog(backdrop, {
    mode: 'menu',
    confirmLabel: 'Choose',
    handle(command) {
      const [chosen] = menu.handle(command);
      if (!chosen) return;
      backdrop.navigator.close();
      chosen.run();
    },
    panel: () => ({ title, blocks: [...lead, menu.block()] }),
  });
}

/** It stays open, and says why, until `accept` finds nothing to refuse. */
export function createSheetDialog(
  backdrop: Backdrop,
  sheet: Sheet,
  accept: (draft: Draft) => string | null,
): Scene {
  const form = createForm(sheet.questions);
  let refusal: string | null = null;
  return createDialog(backdrop, {
    mode: 'text',
    confirmLabel: 'Keep',
    handle(command) {
      const answers = form.handle(command);
      if (!answers) return;
      const filled = sheet.fill(answers);
      refusal = typeof filled === 'string' ? filled : accept(filled);
      if (refusal === null) backdrop.navigator.close();
    },
    panel: () => ({
      title: sheet.title,
      blocks: [
        ...form.blocks(),
        { type: 'text', text: escapeBraces(refusal ?? ''), tone: 'danger' },
      ],
    }),
  });
}
