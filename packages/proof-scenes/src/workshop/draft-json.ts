// A draft is stored, played and shared as a pack of one level, read by the same normalizer as any.
import {
  normalizePack,
  type Level,
  type PackResult,
  type Piece,
  type Place,
} from '@void-gladiator/proof-core';
import { rowsOf, type Cell, type Draft, type Stamp } from './draft.ts';

const PLAIN_SIGNS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
/** An unbroken run of letters, longer than the largest board. */
const FIRST_SPARE_SIGN = 0x4e00;

export interface LevelJson {
  id: string;
  [field: string]: unknown;
}

function stampJson(stamp: Stamp): object {
  if (stamp.kind === 'word') return { word: stamp.name };
  const { name, facing, steps, phase, channel } = stamp;
  return {
    thing: name,
    ...(facing !== 'right' && { facing }),
    ...(steps.length > 0 && { steps: steps.join('') }),
    ...(phase > 0 && { phase }),
    ...(channel !== '' && { channel }),
  };
}

/** Each different stack gets a sign of its own, in the order of first appearance. */
function boardJson(draft: Draft): { legend: Record<string, unknown>; rows: string[] } {
  const signs = new Map<string, string>();
  const legend: Record<string, unknown> = {};

  function signOf(cell: Cell): string {
    if (cell === 'block') return '#';
    if (cell.length === 0) return '.';
    const entries = cell.map(stampJson);
    const key = JSON.stringify(entries);
    const sign =
      signs.get(key) ??
      PLAIN_SIGNS[signs.size] ??
      String.fromCodePoint(FIRST_SPARE_SIGN + signs.size);
    signs.set(key, sign);
    legend[sign] = entries.length === 1 ? entries[0] : entries;
    return sign;
  }

  return { legend, rows: draft.rows.map((row) => row.map(signOf).join('')) };
}

/** It has its own legend, and so can join any pack. */
export const levelJson = (draft: Draft, id: string): LevelJson => ({
  id,
  title: draft.title,
  ...(draft.hint !== '' && { hint: draft.hint }),
  ...boardJson(draft),
  ...(draft.leaves.size > 0 && { leaves: Object.fromEntries(draft.leaves) }),
  ...(draft.solution && { solution: draft.solution.join('') }),
});

export const readLevels = (id: string, title: string, levels: readonly unknown[]): PackResult =>
  normalizePack({ version: 1, rules: 1, id, title, legend: {}, levels });

export const readDraft = (draft: Draft): PackResult =>
  readLevels('draft', draft.title, [levelJson(draft, 'draft')]);

function stampOf(piece: Piece): Stamp {
  if (piece.kind === 'word') return { kind: 'word', name: piece.name };
  const { kind, name, facing, steps, phase, channel } = piece;
  return { kind, name, facing, steps, phase, channel };
}

export function draftOf(level: Level): Draft {
  function cellOf(place: Place): Cell {
    const isHere = ({ x, y }: Place): boolean => x === place.x && y === place.y;
    return level.blocks.some(isHere) ? 'block' : level.pieces.filter(isHere).map(stampOf);
  }
  const { title, hint, leaves, solution } = level;
  return { title, hint, rows: rowsOf(level, cellOf), leaves, solution };
}
