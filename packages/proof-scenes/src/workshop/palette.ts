// Every brush, in one list that the screen shows a tray at a time.
import { NOUN_NAMES } from '@void-gladiator/content/proofs';
import type { Direction } from '@void-gladiator/protocol';
import { PROPERTIES } from '@void-gladiator/proof-core';
import { thingStamp, wordStamp, type Brush } from './draft.ts';

export interface Tray {
  name: string;
  brushes: readonly Brush[];
}

/** A tray, and a brush in it. */
export interface Choice {
  tray: number;
  slot: number;
}

const BLOCK: Brush = { kind: 'block' };
const SLOTS_IN_ROW = 4;

export const TRAYS: readonly Tray[] = [
  { name: 'Things', brushes: [...NOUN_NAMES.map(thingStamp), BLOCK] },
  { name: 'Nouns', brushes: NOUN_NAMES.map(wordStamp) },
  { name: 'Other words', brushes: ['is', 'and', ...PROPERTIES].map(wordStamp) },
];

export const brushesOf = (tray: number): readonly Brush[] => TRAYS[tray]?.brushes ?? [];

export const brushOf = ({ tray, slot }: Choice): Brush => brushesOf(tray)[slot] ?? BLOCK;

/** Words are in capitals and things are not. */
export function brushText(brush: Brush): string {
  if (brush.kind === 'block') return 'block';
  return brush.kind === 'word' ? brush.name.toUpperCase() : brush.name;
}

/** Past either end of a tray lies the next one. */
export function stepChoice({ tray, slot }: Choice, direction: Direction): Choice {
  const next = slot + { left: -1, right: 1, up: -SLOTS_IN_ROW, down: SLOTS_IN_ROW }[direction];
  if (next >= 0 && next < brushesOf(tray).length) return { tray, slot: next };
  const column = (next + SLOTS_IN_ROW) % SLOTS_IN_ROW;
  if (next >= 0)
    return { tray: (tray + 1) % TRAYS.length, slot: direction === 'down' ? column : 0 };
  const before = (tray + TRAYS.length - 1) % TRAYS.length;
  const last = brushesOf(before).length - 1;
  return { tray: before, slot: Math.min(last, last - (last % SLOTS_IN_ROW) + column) };
}
