// A hit region is a named area of the display. A renderer marks it, and a click reports its name.
// This file builds and parses the region names that carry data, which both a renderer and a scene
// must know.
import type { BoardCell } from './board-view.ts';

const SEEK_PREFIX = 'seek:';

/** The arrow that decreases a menu item's value. */
export const decreaseArrowRegion = (id: string): string => `less:${id}`;

/** A link to an item on another page of a list. A click selects the item without choosing it. */
export const pageLinkRegion = (id: string): string => `jump:${id}`;

/** The point on a replay's timeline that seeks to this frame. */
export const seekRegion = (index: number): string => `${SEEK_PREFIX}${index}`;

/** The frame that a region seeks to, or `null` if it is not on the timeline. */
export const parseSeekRegion = (region: string): number | null =>
  region.startsWith(SEEK_PREFIX) ? Number(region.slice(SEEK_PREFIX.length)) : null;

/** A cell of a Proofs board. */
export const cellRegion = ({ x, y }: BoardCell): string => `cell:${x},${y}`;

/** The board cell that a region names, or `null` if it is not on the board. */
export function parseCellRegion(region: string): BoardCell | null {
  const match = /^cell:(\d+),(\d+)$/.exec(region);
  return match && { x: Number(match[1]), y: Number(match[2]) };
}
