// The Workshop's editing state (cursor, selected brush and paint mode), and the edits made with it.
import {
  DIRECTION_OFFSETS,
  type BoardCell,
  type Direction,
  type TextTone,
} from '@void-gladiator/protocol';
import { add, clamp } from '@void-gladiator/shared';
import type { DraftHistory } from './draft-history.ts';
import {
  updateTopThing,
  eraseTopOfCell,
  paintCell,
  draftSizeOf,
  stackOnCell,
  topThingAt,
  type Draft,
} from './draft.ts';
import { selectedBrushOf, moveBrushSelection, type BrushSelection } from './palette.ts';

/** What a click or a drag on the board does. A touch screen has no right button and no move keys. */
export const POINTER_TOOLS = ['paint', 'erase', 'select'] as const;

export interface EditorState {
  history: DraftHistory;
  cursor: BoardCell;
  selection: BrushSelection;
  /** Whether the move keys move the board's cursor or the palette's selection. */
  focus: 'board' | 'palette';
  /** Whether painting replaces a cell's pieces or adds to them. */
  paintMode: 'replace' | 'stack';
  tool: (typeof POINTER_TOOLS)[number];
  message: { text: string; tone: TextTone } | null;
}

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;

function openingMessageOf({ loadError, level }: DraftHistory): EditorState['message'] {
  if (loadError !== null) {
    return { text: `The stored draft cannot be opened. ${loadError}`, tone: 'danger' };
  }
  if (level().pieces.length > 0) return null;
  return { text: 'Start with a hero, and the words HERO IS YOU in a line.', tone: 'dim' };
}

export const createEditorState = (history: DraftHistory): EditorState => ({
  history,
  cursor: { x: 0, y: 0 },
  selection: { tab: 0, slot: 0 },
  focus: 'board',
  paintMode: 'replace',
  tool: 'paint',
  message: openingMessageOf(history),
});

export function showEditorMessage(
  editor: EditorState,
  text: string,
  tone: TextTone = 'plain',
): void {
  editor.message = { text, tone };
}

/** Moves the cursor to the cell, or to the nearest cell that is on the board. */
export function placeCursor(editor: EditorState, { x, y }: BoardCell): void {
  const { width, height } = draftSizeOf(editor.history.draft());
  editor.cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** Replaces the draft. Returns an error message if the new draft is invalid, or else `null`. */
export function applyDraft(editor: EditorState, next: Draft): string | null {
  editor.message = null;
  const error = editor.history.change(next);
  placeCursor(editor, editor.cursor);
  return error;
}

function editCell(editor: EditorState, edit: (draft: Draft, position: BoardCell) => Draft): void {
  const error = applyDraft(editor, edit(editor.history.draft(), editor.cursor));
  if (error !== null) showEditorMessage(editor, error, 'danger');
}

export function selectBrush(editor: EditorState, selection: BrushSelection): void {
  editor.selection = selection;
  editor.tool = 'paint';
}

/** Moves the cursor or the palette's selection, whichever has the focus. */
export function moveCursorOrBrush(editor: EditorState, direction: Direction): void {
  if (editor.focus === 'palette')
    selectBrush(editor, moveBrushSelection(editor.selection, direction));
  else placeCursor(editor, add(editor.cursor, DIRECTION_OFFSETS[direction]));
}

export function paintAtCursor(editor: EditorState): void {
  const apply = { replace: paintCell, stack: stackOnCell }[editor.paintMode];
  editCell(editor, (draft, position) => apply(draft, position, selectedBrushOf(editor.selection)));
}

export const eraseAtCursor = (editor: EditorState): void => editCell(editor, eraseTopOfCell);

export const rotateAtCursor = (editor: EditorState): void =>
  editCell(editor, (draft, position) => {
    const thing = topThingAt(draft, position);
    return thing ? updateTopThing(draft, position, { facing: CLOCKWISE[thing.facing] }) : draft;
  });

export function undoEdit(editor: EditorState): void {
  editor.message = editor.history.undo() ? null : { text: 'Nothing to undo.', tone: 'dim' };
  placeCursor(editor, editor.cursor);
}
