// The colours and marks of a board that the terminal and the page share.
import type { BoardTile, BoardView, CellAnimation, Rgb } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { toClusters } from '@void-gladiator/ui';
import { toReadableColor } from '../canvas/readable-color.ts';
import { THEME } from '../canvas/theme.ts';

/** The two colours of the chequered floor, which makes cells easy to count. */
export const BOARD_FLOOR_COLORS = [0x100e1c, 0x161326] as const;

export const BOARD_BLOCK_COLORS = { fg: 0x434056, bg: 0x26213c } as const;

export const CELL_ANIMATION_COLORS: Readonly<Record<CellAnimation['kind'], Rgb>> = {
  bump: THEME.strong,
  rule: THEME.strong,
  gate: THEME.good,
  change: THEME.champion,
  splash: 0x8fc8ff,
  burn: 0xff9a40,
  slay: THEME.danger,
  crumble: THEME.plain,
  win: THEME.gold,
  unlock: 0xf4e27a,
  vanish: 0xb48cff,
  appear: THEME.good,
  teleport: THEME.accent,
};

/** The glow of a word that is YOU, which is the colour of the word YOU. */
export const YOU_WORD_GLOW: Rgb = 0xee66ff;

const FRAME_DIM_SHARE = 0.35;

export const frameColorOf = ({ color = null }: Pick<BoardView, 'color'>): Rgb =>
  color === null ? THEME.frame : mixColors(toReadableColor(color), THEME.void, FRAME_DIM_SHARE);

/** The colour for each character of `ThingLook.pixels`. */
export const listThingShades = (color: Rgb): Readonly<Record<string, Rgb>> => ({
  '#': color,
  '+': mixColors(color, THEME.strong, 0.5),
  '-': mixColors(color, THEME.void, 0.45),
});

/** One character in a cell's corner. A channel is dark on its colour, and any other is the reverse. */
export interface CoveredMarker {
  text: string;
  color: Rgb;
  isChannel: boolean;
}

/**
 * Marks the covered tiles of a cell: several by their count, and a single tile by its `channel`
 * character if it has one, or else by its initial.
 */
export function markCoveredTiles(covered: readonly BoardTile[]): CoveredMarker | null {
  const tile = covered.at(-1);
  if (tile === undefined || tile.type === 'block') return null;
  const [name, color] =
    tile.type === 'word' ? [tile.text, toReadableColor(tile.color)] : [tile.name, tile.look.color];
  if (covered.length > 1)
    return { text: covered.length > 9 ? '+' : String(covered.length), color, isChannel: false };
  const channel = tile.type === 'thing' ? tile.channel : '';
  return { text: channel || (toClusters(name)[0]?.text ?? ''), color, isChannel: channel !== '' };
}
