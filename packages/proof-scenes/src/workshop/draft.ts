// A level being edited in the Workshop. Each edit returns a new draft, or the same object if
// nothing changed.
import type { BoardCell } from '@void-gladiator/protocol';
import type { ThingPiece, WordPiece, Move, Rule } from '@void-gladiator/proof-core';

/** A word or a thing, without a position. */
export type DraftPiece = WordPiece | ThingPiece;
/** What painting puts in a cell. */
export type WorkshopBrush = DraftPiece | { kind: 'block' };

/** A fixed block, or a stack from the bottom up. */
export type DraftCell = 'block' | readonly DraftPiece[];

export interface Draft {
  title: string;
  hint: string;
  rows: readonly (readonly DraftCell[])[];
  /** The noun that each noun crumbles into when FRAIL. */
  leaves: ReadonlyMap<string, string>;
  /** The solver's solution for the current board. Any change to the board clears it. */
  solution: readonly Move[] | null;
  /** The Workshop cannot edit the lesson. It keeps that of a proof that it opens. */
  lesson: string;
  /** The claims of a proof that was opened. Any change to the board clears them. */
  mustForm: readonly Rule[];
  mustBreak: readonly Rule[];
}

export interface DraftSize {
  width: number;
  height: number;
}

const EMPTY: DraftCell = [];
const DEFAULT_SIZE: DraftSize = { width: 10, height: 7 };

export const createWordPiece = (name: string): WordPiece => ({ kind: 'word', name });

export const createThingPiece = (name: string): ThingPiece => ({
  kind: 'thing',
  name,
  facing: 'right',
  steps: [],
  phase: 0,
  channel: '',
});

export const createDraftRows = (
  { width, height }: DraftSize,
  cellOf: (position: BoardCell) => DraftCell,
): DraftCell[][] =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cellOf({ x, y })),
  );

export const createBlankDraft = (): Draft => ({
  title: 'Untitled',
  hint: '',
  rows: createDraftRows(DEFAULT_SIZE, () => EMPTY),
  leaves: new Map(),
  solution: null,
  lesson: '',
  mustForm: [],
  mustBreak: [],
});

export const draftSizeOf = ({ rows }: Draft): DraftSize => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
});

export const draftCellAt = ({ rows }: Draft, { x, y }: BoardCell): DraftCell =>
  rows[y]?.[x] ?? EMPTY;

function stackAt(draft: Draft, position: BoardCell): readonly DraftPiece[] {
  const cell = draftCellAt(draft, position);
  return cell === 'block' ? [] : cell;
}

export const topThingAt = (draft: Draft, position: BoardCell): ThingPiece | undefined =>
  stackAt(draft, position).findLast((piece) => piece.kind === 'thing');

/** The solution and the claims were true of the old board only. */
const withBoardChange = (draft: Draft, change: Partial<Pick<Draft, 'rows' | 'leaves'>>): Draft => ({
  ...draft,
  ...change,
  solution: null,
  mustForm: [],
  mustBreak: [],
});

function withCell(draft: Draft, position: BoardCell, cell: DraftCell): Draft {
  if (JSON.stringify(cell) === JSON.stringify(draftCellAt(draft, position))) return draft;
  const rows = draft.rows.map((row, y) => (y === position.y ? row.with(position.x, cell) : row));
  return withBoardChange(draft, { rows });
}

const findSamePiece = (
  draft: Draft,
  position: BoardCell,
  { kind, name }: DraftPiece,
): DraftPiece | undefined =>
  stackAt(draft, position).find((piece) => piece.kind === kind && piece.name === name);

/**
 * Replaces the cell's contents. A thing painted over the same noun keeps its facing, steps and
 * channel.
 */
export const paintCell = (draft: Draft, position: BoardCell, brush: WorkshopBrush): Draft =>
  withCell(
    draft,
    position,
    brush.kind === 'block' ? 'block' : [findSamePiece(draft, position, brush) ?? brush],
  );

/** Adds a piece on top, unless the cell already has one like it. A block replaces everything. */
export function stackOnCell(draft: Draft, position: BoardCell, brush: WorkshopBrush): Draft {
  if (brush.kind === 'block') return paintCell(draft, position, brush);
  if (findSamePiece(draft, position, brush)) return draft;
  return withCell(draft, position, [...stackAt(draft, position), brush]);
}

/** Removes the cell's top piece, or its block. */
export const eraseTopOfCell = (draft: Draft, position: BoardCell): Draft =>
  withCell(draft, position, stackAt(draft, position).slice(0, -1));

export function updateTopThing(
  draft: Draft,
  position: BoardCell,
  change: Partial<ThingPiece>,
): Draft {
  const pieces = stackAt(draft, position);
  const thing = topThingAt(draft, position);
  if (!thing) return draft;
  return withCell(draft, position, pieces.with(pieces.lastIndexOf(thing), { ...thing, ...change }));
}

/** Adds or removes rows at the bottom and columns at the right. */
export function resizeDraft(draft: Draft, size: DraftSize): Draft {
  const { width, height } = draftSizeOf(draft);
  if (size.width === width && size.height === height) return draft;
  return withBoardChange(draft, {
    rows: createDraftRows(size, (position) => draftCellAt(draft, position)),
  });
}

/** Sets what a FRAIL noun crumbles into. If `into` is `null`, the noun leaves nothing. */
export function setCrumblesInto(draft: Draft, noun: string, into: string | null): Draft {
  if ((draft.leaves.get(noun) ?? null) === into) return draft;
  const leaves = new Map(draft.leaves);
  if (into === null) leaves.delete(noun);
  else leaves.set(noun, into);
  return withBoardChange(draft, { leaves });
}
