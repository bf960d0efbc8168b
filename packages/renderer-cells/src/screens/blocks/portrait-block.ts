import type { GladiatorFigure, ScreenBlock } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { layOutPortrait } from '../pictures/portrait.ts';
import { centreLine, type BlockLayoutContext, type StyledLine } from '../styled-line.ts';

type PortraitBlock = Extract<ScreenBlock, { type: 'portrait' }>;

export const PORTRAIT_WIDTH = 28;
const PORTRAIT_ROWS = { min: 12, max: 14 };

/** Lays out a portrait of `PORTRAIT_WIDTH` columns, or nothing in a small window. */
export function layOutPortraitColumn(
  figure: GladiatorFigure,
  space: BlockLayoutContext,
): StyledLine[] {
  if (!space.isLarge) return [];
  const height = clamp(space.height, PORTRAIT_ROWS.min, PORTRAIT_ROWS.max);
  return layOutPortrait(figure, { ...space, width: PORTRAIT_WIDTH, height }).map((line) =>
    centreLine(line, PORTRAIT_WIDTH),
  );
}

/** A blank row keeps the portrait clear of the text above it. */
export const layOutPortraitBlock = (
  { figure }: PortraitBlock,
  space: BlockLayoutContext,
): StyledLine[] =>
  space.isLarge
    ? [[], ...layOutPortraitColumn(figure, { ...space, height: space.height - 1 })]
    : [];
