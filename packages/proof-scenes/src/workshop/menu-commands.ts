// The Workshop's commands other than painting: its menu, and each entry in that menu.
import { WORKSHOP_PACK_ID_AND_TITLE, type Move } from '@void-gladiator/proof-core';
import type { SceneRequest } from '@void-gladiator/protocol';
import { closeScene, formatCount, pushScene, withoutRequests } from '@void-gladiator/ui';
import { NO_CUSTOM_WORDS } from '../board/tiles.ts';
import type { ProofLibrary } from '../proof-library.ts';
import { createProofScene } from '../proof/proof-scene.ts';
import { createFormDialog, createOptionsDialog } from './dialogs.ts';
import { levelToDraft } from './draft-json.ts';
import { explainWhyNotEditable } from './draft-words.ts';
import { createBlankDraft, topThingAt, type Draft } from './draft.ts';
import { applyDraft, paintAtCursor, showEditorMessage, type EditorState } from './editor-state.ts';
import { createLevelForm, createThingForm } from './property-forms.ts';
import {
  createPackForSharing,
  findSavedLevelByTitle,
  findWorkshopPack,
  listSavedLevels,
  matchesDraft,
  saveToWorkshopPack,
} from './saved-proofs.ts';
import { createShareLinkScene } from './share-link-scene.ts';
import { createShareScene } from './share-scene.ts';
import { createSolverScene } from './solver-scene.ts';

/** What every Workshop command works on. */
export interface WorkshopContext {
  editor: EditorState;
  library: ProofLibrary;
}

const openLevelForm = (
  { editor }: WorkshopContext,
  onApplied?: () => SceneRequest[],
): SceneRequest[] =>
  pushScene(createFormDialog(editor, createLevelForm(editor.history.draft()), onApplied));

/** Opens the details of the thing under the cursor. If there is no thing, paints the cell. */
export function editThingOrPaint({ editor }: WorkshopContext): SceneRequest[] {
  const draft = editor.history.draft();
  const thing = topThingAt(draft, editor.cursor);
  if (thing)
    return pushScene(createFormDialog(editor, createThingForm(draft, editor.cursor, thing)));
  paintAtCursor(editor);
  return [];
}

export function playTestDraft({ editor, library }: WorkshopContext): SceneRequest[] {
  const pack = { title: 'Play-test', nouns: NO_CUSTOM_WORDS.nouns, color: null };
  const onWin = (moves: readonly Move[]): void =>
    showEditorMessage(editor, `You won it in ${formatCount(moves.length, 'move')}.`, 'gold');
  const level = editor.history.level();
  return pushScene(
    createProofScene({ pack, level, parentName: 'Workshop', onWin, nowMs: library.nowMs }),
  );
}

export const openSolverOnDraft = ({ editor, library }: WorkshopContext): SceneRequest[] =>
  pushScene(createSolverScene(editor, () => library.nowMs()));

function saveToIndex(context: WorkshopContext): SceneRequest[] {
  const { editor, library } = context;
  const draft = editor.history.draft();
  const save = withoutRequests(() => {
    const error = saveToWorkshopPack(library, draft);
    if (error === null)
      showEditorMessage(
        editor,
        `Saved to ${WORKSHOP_PACK_ID_AND_TITLE.title}, in the Index.`,
        'gold',
      );
    else showEditorMessage(editor, error, 'danger');
  });
  const existing = findSavedLevelByTitle(library, draft);
  if (!existing || matchesDraft(existing, draft)) return save();
  const text = `${WORKSHOP_PACK_ID_AND_TITLE.title} has a different proof called "${draft.title}".`;
  const options = [
    {
      label: 'Save under another title',
      run: () => openLevelForm(context, () => saveToIndex(context)),
    },
    { label: 'Replace the saved one', run: save },
  ];
  return pushScene(createOptionsDialog(editor, { title: 'Same title', text, options }));
}

function shareDraft({ editor, library }: WorkshopContext): SceneRequest[] {
  const result = createPackForSharing(editor.history.draft());
  if (result.ok && library.links)
    return pushScene(createShareLinkScene(result.pack, library.links));
  if (result.ok) return pushScene(createShareScene(result.pack.title, library.share(result.pack)));
  showEditorMessage(editor, result.problem.message, 'danger');
  return [];
}

/** Asks before discarding unsaved work, because the undo history ends with the Workshop. */
function replaceDraft({ editor, library }: WorkshopContext, next: Draft): SceneRequest[] {
  const draft = editor.history.draft();
  const replace = withoutRequests(() => {
    const error = applyDraft(editor, next);
    if (error !== null) showEditorMessage(editor, error, 'danger');
  });
  const { pieces, blocks } = editor.history.level();
  const isBlank = pieces.length + blocks.length === 0;
  if (isBlank || listSavedLevels(library).some((level) => matchesDraft(level, draft)))
    return replace();
  const text = `"${draft.title}" has not been saved to the Index as it is now.`;
  const options = [
    { label: 'Keep working on it', run: () => [] },
    { label: 'Discard it', run: replace },
  ];
  return pushScene(createOptionsDialog(editor, { title: 'Unsaved draft', text, options }));
}

function openSavedProof(context: WorkshopContext): SceneRequest[] {
  const { editor, library } = context;
  const pack = findWorkshopPack(library);
  const options = pack?.levels.map((level) => ({
    label: level.title,
    run() {
      const error = explainWhyNotEditable(pack, level);
      if (error === null) return replaceDraft(context, levelToDraft(level));
      showEditorMessage(editor, error, 'danger');
      return [];
    },
  }));
  if (options)
    return pushScene(
      createOptionsDialog(editor, { title: WORKSHOP_PACK_ID_AND_TITLE.title, options }),
    );
  showEditorMessage(editor, 'Nothing has been saved yet.', 'dim');
  return [];
}

export function openWorkshopMenu(context: WorkshopContext): SceneRequest[] {
  const options = [
    { label: 'Title, hint and size', run: () => openLevelForm(context) },
    { label: 'Play-test', run: () => playTestDraft(context) },
    { label: 'Ask the solver', run: () => openSolverOnDraft(context) },
    { label: 'Save to the Index', run: () => saveToIndex(context) },
    { label: 'Share', run: () => shareDraft(context) },
    { label: 'Open a saved proof', run: () => openSavedProof(context) },
    { label: 'New draft', run: () => replaceDraft(context, createBlankDraft()) },
    { label: 'Leave', run: closeScene },
  ];
  return pushScene(createOptionsDialog(context.editor, { title: 'Workshop', options }));
}
