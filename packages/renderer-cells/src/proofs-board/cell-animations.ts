import {
  MAX_BOARD_ANIMATION_TICKS,
  type CellAnimation,
  type BoardView,
  type Rgb,
} from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { rectContains, type CellCanvas, type CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { CELL_ANIMATION_COLORS } from './board-look.ts';
import { boardCellRect, isBoardCellVisible, type BoardLayout } from './layout.ts';
import type { TextCells } from './text-cells.ts';

interface FlashLook {
  ticks: number;
  /** The share of its colour that is mixed into the cell's background when the flash starts. */
  tintShare: number;
  /**
   * The glyphs that a spark goes through as it ages. The string is empty if there are no sparks.
   */
  sparkGlyphs: string;
  /** How far the sparks fly, in board cells. */
  radiusCells: number;
}

const FLASH_LOOKS: Readonly<Record<CellAnimation['kind'], FlashLook>> = {
  bump: { ticks: 3, tintShare: 0.15, sparkGlyphs: '', radiusCells: 0 },
  rule: { ticks: 10, tintShare: 0.8, sparkGlyphs: '', radiusCells: 0 },
  gate: { ticks: 8, tintShare: 0.35, sparkGlyphs: '', radiusCells: 0 },
  change: { ticks: 10, tintShare: 0.4, sparkGlyphs: '✦+·', radiusCells: 0.7 },
  splash: { ticks: 12, tintShare: 0.4, sparkGlyphs: '○o·', radiusCells: 1 },
  burn: { ticks: 12, tintShare: 0.4, sparkGlyphs: '▲*·', radiusCells: 1 },
  slay: { ticks: 14, tintShare: 0.45, sparkGlyphs: '╳×·', radiusCells: 1.2 },
  crumble: { ticks: 10, tintShare: 0.2, sparkGlyphs: '▒░·', radiusCells: 0.4 },
  unlock: { ticks: 14, tintShare: 0.55, sparkGlyphs: '◆◇·', radiusCells: 1.2 },
  vanish: { ticks: 10, tintShare: 0.45, sparkGlyphs: '*:·', radiusCells: 0.6 },
  appear: { ticks: 12, tintShare: 0.3, sparkGlyphs: '·+·', radiusCells: 0.9 },
  teleport: { ticks: 12, tintShare: 0.5, sparkGlyphs: '●○·', radiusCells: 0.8 },
  win: { ticks: MAX_BOARD_ANIMATION_TICKS, tintShare: 0.45, sparkGlyphs: '★✦*·', radiusCells: 4 },
};

const SPARKS_PER_CELL_OF_RADIUS = 8;

/** Mixes a colour into the backgrounds of a rectangle, and leaves its glyphs unchanged. */
export function tintBackground(
  canvas: CellCanvas,
  rect: CellRect,
  color: Rgb,
  share: number,
): void {
  const { bg } = canvas.cells;
  for (let row = rect.row; row < rect.row + rect.height; row++) {
    const start = row * canvas.columns + rect.column;
    for (let cell = start; cell < start + rect.width; cell++) {
      bg[cell] = mixColors(bg[cell] ?? THEME.void, color, share);
    }
  }
}

function paintSparks(
  canvas: CellCanvas,
  { grid }: BoardLayout,
  rect: CellRect,
  kind: CellAnimation['kind'],
  age: number,
  textCells: TextCells,
): void {
  const look = FLASH_LOOKS[kind];
  const count = Math.ceil(SPARKS_PER_CELL_OF_RADIUS * look.radiusCells);
  const glyph = look.sparkGlyphs.charAt(Math.floor(age * look.sparkGlyphs.length));
  const fg = mixColors(CELL_ANIMATION_COLORS[kind], THEME.panel, age * age * 0.7);
  for (let spark = 0; spark < count; spark++) {
    const angle = (2 * Math.PI * (spark + 0.5)) / count;
    const distance = look.radiusCells * Math.sqrt(age) * (spark % 2 === 0 ? 1 : 0.65);
    const column = Math.floor(rect.column + rect.width * (0.5 + distance * Math.cos(angle)));
    const row = Math.floor(rect.row + rect.height * (0.5 + distance * Math.sin(angle)));
    if (rectContains(grid, column, row) && !textCells.has(column, row))
      canvas.putGlyph(column, row, glyph, { fg });
  }
}

/**
 * Paints the flashes: the brief tints and sparks on the board cells where something happened in the
 * last turn.
 */
export function paintCellAnimations(
  canvas: CellCanvas,
  layout: BoardLayout,
  { cellAnimations, ageTicks }: BoardView,
  textCells: TextCells,
): void {
  for (const flash of cellAnimations) {
    const look = FLASH_LOOKS[flash.kind];
    const { delayTicks = 0 } = flash;
    const ticks = Math.min(look.ticks, MAX_BOARD_ANIMATION_TICKS - delayTicks);
    const age = (ageTicks - delayTicks) / ticks;
    if (age < 0 || age >= 1 || !isBoardCellVisible(layout, flash)) continue;
    const rect = boardCellRect(layout, flash);
    tintBackground(canvas, rect, CELL_ANIMATION_COLORS[flash.kind], look.tintShare * (1 - age));
    paintSparks(canvas, layout, rect, flash.kind, age, textCells);
  }
}
