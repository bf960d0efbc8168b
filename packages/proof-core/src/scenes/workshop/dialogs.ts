// The panels that open over the Workshop's board.
import {
  asKeyPress,
  cancelHint,
  confirmHint,
  createForm,
  createMenu,
  formHints,
  verbatim,
  type Block,
  type BoardView,
  type Scene,
} from '@void-gladiator/protocol';
import { createDispatcher, type ScreenAction } from '../actions.ts';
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

const closing = ({ navigator }: Backdrop): ScreenAction[] => [
  { name: 'close', keys: ['back', 'cancel'], run: () => navigator.close() },
];

/** It closes as an option is chosen. */
export function createOptionsDialog(
  backdrop: Backdrop,
  { title, text, options }: { title: string; text?: string; options: readonly Option[] },
): Scene {
  const menu = createMenu<Option>(() =>
    options.map((option, index) => ({
      id: `option:${index}`,
      label: verbatim(option.label),
      choose: () => [option],
    })),
  );
  const dispatcher = createDispatcher({
    actions: () => closing(backdrop),
    otherwise(command) {
      const [chosen] = menu.handle(command);
      if (!chosen) return;
      backdrop.navigator.close();
      chosen.run();
    },
  });
  const lead: Block[] = text
    ? [{ type: 'text', text: verbatim(text), tone: 'plain' }, { type: 'gap' }]
    : [];
  const hints = [confirmHint('Choose'), cancelHint('Back')];
  return {
    inputMode: () => 'menu',
    update({ ui }) {
      ui.map(asKeyPress).forEach(dispatcher.handle);
      return [];
    },
    project: () => ({
      arena: null,
      board: backdrop.board(),
      screen: { layout: 'panel', title, blocks: [...lead, menu.block()], hints },
    }),
  };
}

/** It stays open, and says why, until `accept` finds nothing to refuse. */
export function createSheetDialog(
  backdrop: Backdrop,
  sheet: Sheet,
  accept: (draft: Draft) => string | null,
): Scene {
  const form = createForm(sheet.questions);
  let refusal: string | null = null;
  const dispatcher = createDispatcher({
    actions: () => closing(backdrop),
    otherwise(command) {
      const answers = form.handle(command);
      if (!answers) return;
      const filled = sheet.fill(answers);
      refusal = typeof filled === 'string' ? filled : accept(filled);
      if (refusal === null) backdrop.navigator.close();
    },
  });
  const failure = (): Block[] =>
    refusal === null ? [] : [{ type: 'text', text: verbatim(refusal), tone: 'danger' }];
  return {
    inputMode: () => 'text',
    update({ ui }) {
      ui.map(asKeyPress).forEach(dispatcher.handle);
      return [];
    },
    project: () => ({
      arena: null,
      board: backdrop.board(),
      screen: {
        layout: 'panel',
        title: sheet.title,
        blocks: [...form.blocks(), ...failure()],
        hints: formHints('Keep'),
      },
    }),
  };
}
