import { actionRegion, escapeBraces, formatCount } from '@void-gladiator/ui';
import type { BoardView, KeyHint, SidePanelPart, BoardTile } from '@void-gladiator/protocol';
import { capitalize } from '@void-gladiator/shared';
import { getStartingBoardView } from '../board/starting-board-view.ts';
import { createTile, NO_CUSTOM_WORDS } from '../board/tiles.ts';
import {
  draftCellAt,
  topThingAt,
  type WorkshopBrush,
  type Draft,
  type DraftPiece,
} from './draft.ts';
import { POINTER_TOOLS, type EditorState } from './editor-state.ts';
import { brushesInTab, selectedBrushOf, formatBrush, PALETTE_TABS } from './palette.ts';

/** The hit region of the brush at this index in the open palette tab. */
export const brushRegion = (slot: number): string => `slot:${slot}`;

const TAB_ITEMS = PALETTE_TABS.map(({ name }, tab) => ({
  id: actionRegion(`tab:${tab}`),
  label: name,
}));

const TOOL_ITEMS = POINTER_TOOLS.map((tool) => ({
  id: actionRegion(`tool:${tool}`),
  label: capitalize(tool),
}));

const brushTile = (brush: WorkshopBrush): BoardTile =>
  brush.kind === 'block'
    ? { type: 'block' }
    : createTile({ ...brush, inRule: true }, NO_CUSTOM_WORDS);

function paletteParts({ selection, focus }: EditorState): SidePanelPart[] {
  const items = brushesInTab(selection.tab).map((brush, slot) => ({
    id: brushRegion(slot),
    tile: brushTile(brush),
  }));
  return [
    { type: 'tabs', items: TAB_ITEMS, selected: selection.tab },
    { type: 'gap' },
    { type: 'palette', items, selected: selection.slot },
    {
      type: 'text',
      text: `Brush: ${formatBrush(selectedBrushOf(selection))}`,
      tone: focus === 'palette' ? 'gold' : 'plain',
    },
  ];
}

function describePiece(piece: DraftPiece): string {
  if (piece.kind === 'word') return formatBrush(piece);
  const { name, facing, steps, channel } = piece;
  const details = [facing === 'right' ? '' : facing, steps.join(''), channel].filter(Boolean);
  return details.length === 0 ? name : `${name} (${details.join(', ')})`;
}

function describeCursorCell(draft: Draft, { cursor }: EditorState): string {
  const cell = draftCellAt(draft, cursor);
  if (cell === 'block') return cell;
  return cell.length === 0 ? 'empty' : cell.map(describePiece).reverse().join(' on ');
}

function cursorParts(editor: EditorState): SidePanelPart[] {
  const draft = editor.history.draft();
  const { x, y } = editor.cursor;
  const isOnThing = topThingAt(draft, editor.cursor) !== undefined;
  const isOn = editor.paintMode === 'stack';
  const buttons = [
    { key: '{m}', label: 'Stacking', region: actionRegion('stacking'), isOn, isAvailable: true },
    { key: '{r}', label: 'Turn', region: actionRegion('turn'), isAvailable: isOnThing },
    { key: 'Enter', label: 'Details', region: actionRegion('details'), isAvailable: isOnThing },
  ];
  return [
    { type: 'buttons', buttons },
    {
      type: 'text',
      text: escapeBraces(`${x + 1},${y + 1}: ${describeCursorCell(draft, editor)}`),
      tone: 'dim',
    },
  ];
}

export function createWorkshopView(editor: EditorState, hints: KeyHint[]): BoardView {
  const level = editor.history.level();
  const { cursor, message } = editor;
  const shortest = level.solution
    ? ` · shortest ${formatCount(level.solution.length, 'move')}`
    : '';
  return {
    ...getStartingBoardView(level, NO_CUSTOM_WORDS).board,
    title: escapeBraces(level.title),
    subtitle: 'Workshop',
    status: `${level.width}×${level.height}${shortest}`,
    cursor: editor.focus === 'board' ? cursor : null,
    focus: cursor,
    side: [...paletteParts(editor), { type: 'gap' }, ...cursorParts(editor)],
    tools: { items: TOOL_ITEMS, selected: POINTER_TOOLS.indexOf(editor.tool) },
    message: message && { ...message, text: escapeBraces(message.text) },
    hints,
  };
}
