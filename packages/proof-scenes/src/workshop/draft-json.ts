// Converts between a draft and pack JSON. A draft is stored, played and shared as a pack of one
// level, so it is validated like any other pack.
import type { BoardCell } from '@void-gladiator/protocol';
import {
  formatRule,
  normalizePack,
  type Level,
  type PackResult,
  type LevelPiece,
} from '@void-gladiator/proof-core';
import { rulesNeededBy } from './draft-words.ts';
import { createDraftRows, type DraftCell, type Draft, type DraftPiece } from './draft.ts';

const ASCII_LEGEND_CHARACTERS = [
  ...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',
];
/**
 * Further legend characters come from the CJK block, which has more than the largest board has
 * cells.
 */
const FIRST_EXTRA_CODE_POINT = 0x4e00;

export interface LevelJson {
  id: string;
  [field: string]: unknown;
}

function pieceToJson(piece: DraftPiece): object {
  if (piece.kind === 'word') return { word: piece.name };
  const { name, facing, steps, phase, channel } = piece;
  return {
    thing: name,
    ...(facing !== 'right' && { facing }),
    ...(steps.length > 0 && { steps: steps.join('') }),
    ...(phase > 0 && { phase }),
    ...(channel !== '' && { channel }),
  };
}

/**
 * Each distinct stack of pieces gets its own character in the level's rows, in order of first
 * appearance.
 */
function boardToJson(draft: Draft): { legend: Record<string, unknown>; rows: string[] } {
  const characters = new Map<string, string>();
  const legend: Record<string, unknown> = {};

  function characterFor(cell: DraftCell): string {
    if (cell === 'block') return '#';
    if (cell.length === 0) return '.';
    const entries = cell.map(pieceToJson);
    const key = JSON.stringify(entries);
    const character =
      characters.get(key) ??
      ASCII_LEGEND_CHARACTERS[characters.size] ??
      String.fromCodePoint(FIRST_EXTRA_CODE_POINT + characters.size);
    characters.set(key, character);
    legend[character] = entries.length === 1 ? entries[0] : entries;
    return character;
  }

  return { legend, rows: draft.rows.map((row) => row.map(characterFor).join('')) };
}

/**
 * The draft as a level's JSON. The level has its own legend (the map from characters to pieces), so
 * it can be added to any pack.
 */
export const draftToLevelJson = (draft: Draft, id: string): LevelJson => ({
  id,
  title: draft.title,
  ...(draft.lesson !== '' && { lesson: draft.lesson }),
  ...(draft.hint !== '' && { hint: draft.hint }),
  ...boardToJson(draft),
  ...(draft.leaves.size > 0 && { leaves: Object.fromEntries(draft.leaves) }),
  ...(draft.solution && { solution: draft.solution.join('') }),
  ...(draft.mustForm.length > 0 && { mustForm: draft.mustForm.map(formatRule) }),
  ...(draft.mustBreak.length > 0 && { mustBreak: draft.mustBreak.map(formatRule) }),
});

/** A pack of this one draft. */
export const draftToPack = (draft: Draft, packId = 'draft', levelId = 'draft'): PackResult =>
  normalizePack({
    version: 1,
    rules: rulesNeededBy(draft),
    id: packId,
    title: draft.title,
    legend: {},
    levels: [draftToLevelJson(draft, levelId)],
  });

function toDraftPiece(piece: LevelPiece): DraftPiece {
  if (piece.kind === 'word') return { kind: 'word', name: piece.name };
  const { kind, name, facing, steps, phase, channel } = piece;
  return { kind, name, facing, steps, phase, channel };
}

export function levelToDraft(level: Level): Draft {
  const stacks = Array.from({ length: level.width * level.height }, (): DraftPiece[] => []);
  const indexOf = ({ x, y }: BoardCell): number => y * level.width + x;
  for (const piece of level.pieces) stacks[indexOf(piece)]?.push(toDraftPiece(piece));
  const blocks = new Set(level.blocks.map(indexOf));
  const cellOf = (position: BoardCell): DraftCell =>
    blocks.has(indexOf(position)) ? 'block' : (stacks[indexOf(position)] ?? []);
  const { title, hint, leaves, solution, lesson, mustForm, mustBreak } = level;
  const rows = createDraftRows(level, cellOf);
  return { title, hint, rows, leaves, solution, lesson, mustForm, mustBreak };
}
