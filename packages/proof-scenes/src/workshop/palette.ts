// The Workshop's brushes, grouped into tabs that the side panel shows one at a time.
import { BUILT_IN_NOUNS } from '@void-gladiator/content/proofs';
import type { Direction } from '@void-gladiator/protocol';
import { RULE_PROPERTIES } from '@void-gladiator/proof-core';
import { createThingPiece, createWordPiece, type WorkshopBrush } from './draft.ts';

export interface PaletteTab {
  name: string;
  brushes: readonly WorkshopBrush[];
}

/** The selected brush: an index into `PALETTE_TABS`, and an index into that tab's brushes. */
export interface BrushSelection {
  tab: number;
  slot: number;
}

const BLOCK: WorkshopBrush = { kind: 'block' };
const SLOTS_IN_ROW = 4;

export const PALETTE_TABS: readonly PaletteTab[] = [
  { name: 'Things', brushes: [...BUILT_IN_NOUNS.map(createThingPiece), BLOCK] },
  { name: 'Nouns', brushes: [...BUILT_IN_NOUNS, 'text'].map(createWordPiece) },
  {
    name: 'Other words',
    brushes: ['is', 'and', 'has', 'not', ...RULE_PROPERTIES].map(createWordPiece),
  },
];

export const brushesInTab = (tab: number): readonly WorkshopBrush[] =>
  PALETTE_TABS[tab]?.brushes ?? [];

export const selectedBrushOf = ({ tab, slot }: BrushSelection): WorkshopBrush =>
  brushesInTab(tab)[slot] ?? BLOCK;

/** A brush's name: in capitals for a word, and in lower case otherwise. */
export function formatBrush(brush: WorkshopBrush): string {
  if (brush.kind === 'block') return 'block';
  return brush.kind === 'word' ? brush.name.toUpperCase() : brush.name;
}

/**
 * Moves the selection in the palette's grid. Moving past either end of a tab enters the next or
 * previous tab.
 */
export function moveBrushSelection(
  { tab, slot }: BrushSelection,
  direction: Direction,
): BrushSelection {
  const next = slot + { left: -1, right: 1, up: -SLOTS_IN_ROW, down: SLOTS_IN_ROW }[direction];
  if (next >= 0 && next < brushesInTab(tab).length) return { tab, slot: next };
  const column = (next + SLOTS_IN_ROW) % SLOTS_IN_ROW;
  if (next >= 0)
    return { tab: (tab + 1) % PALETTE_TABS.length, slot: direction === 'down' ? column : 0 };
  const before = (tab + PALETTE_TABS.length - 1) % PALETTE_TABS.length;
  const last = brushesInTab(before).length - 1;
  return { tab: before, slot: Math.min(last, last - (last % SLOTS_IN_ROW) + column) };
}
