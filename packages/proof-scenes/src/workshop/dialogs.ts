// The menus and forms that open over the Workshop's board.
import type { ScreenBlock, Scene, SceneRequest } from '@void-gladiator/protocol';
import {
  closeScene,
  createForm,
  createMenu,
  createScreenScene,
  escapeBraces,
  type ActionsAndHints,
  type ScreenAction,
  type ScreenDefinition,
} from '@void-gladiator/ui';
import { applyDraft, type EditorState } from './editor-state.ts';
import type { PropertyForm } from './property-forms.ts';
import { createWorkshopView } from './workshop-view.ts';

export interface DialogOption {
  label: string;
  run(): SceneRequest[];
}

const dialogActions = (confirmLabel: string, confirm: ScreenAction['run']): ActionsAndHints => [
  { name: 'confirm', keys: ['confirm'], label: confirmLabel, run: confirm },
  { name: 'close', keys: ['back', 'cancel'], label: 'Back', run: closeScene },
];

function createDialog(editor: EditorState, definition: ScreenDefinition): Scene {
  const panel = createScreenScene(definition);
  return {
    ...panel,
    project: () => ({
      ...panel.project(),
      board: { ...createWorkshopView(editor, []), cursor: null, side: [] },
    }),
  };
}

/** A menu that closes when an option is chosen, before that option's requests are carried out. */
export function createOptionsDialog(
  editor: EditorState,
  { title, text, options }: { title: string; text?: string; options: readonly DialogOption[] },
): Scene {
  const menu = createMenu(() =>
    options.map((option, index) => ({
      id: `option:${index}`,
      label: escapeBraces(option.label),
      choose: () => [...closeScene(), ...option.run()],
    })),
  );
  const intro: ScreenBlock[] = text
    ? [{ type: 'text', text: escapeBraces(text), tone: 'plain' }, { type: 'gap' }]
    : [];
  return createDialog(editor, {
    actions: () => dialogActions('Choose', menu.choose),
    handleOtherCommand: menu.handle,
    content: () => ({ layout: 'panel', title, blocks: [...intro, menu.block()] }),
  });
}

/** A form that edits the draft. While its values are invalid, it stays open and shows the error. */
export function createFormDialog(
  editor: EditorState,
  { title, fields, apply }: PropertyForm,
  onApplied?: () => SceneRequest[],
): Scene {
  const form = createForm(fields);
  let error: string | null = null;

  function submit(): SceneRequest[] {
    const values = form.submit();
    if (!values) return [];
    const draftOrError = apply(values);
    error = typeof draftOrError === 'string' ? draftOrError : applyDraft(editor, draftOrError);
    return error === null ? [...closeScene(), ...(onApplied?.() ?? [])] : [];
  }

  return createDialog(editor, {
    inputMode: () => 'text',
    actions: () => dialogActions('Keep', submit),
    handleOtherCommand: form.handle,
    content: () => ({
      layout: 'panel',
      title,
      blocks: [...form.blocks(), { type: 'text', text: escapeBraces(error ?? ''), tone: 'danger' }],
    }),
  });
}
