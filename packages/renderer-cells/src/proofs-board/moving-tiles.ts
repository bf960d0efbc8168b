// Finds the tiles that are still on their way after a turn.
import type { BoardCell, BoardTile, BoardView, PlacedTile } from '@void-gladiator/protocol';
import { pointBetween, type Vec } from '@void-gladiator/shared';
import { isBoardCellVisible, type BoardLayout } from './layout.ts';
import { positionOnRoute, routeEndTicks } from './route-position.ts';

/** For each tick after a turn, the share of a single step that a tile has left. */
const STEP_REMAINING = [0.55, 0.2];
/** A route is shown as it is in the middle of each tick, so that the first tick shows movement. */
const HALF_TICK = 0.5;

/** Whether a tile at this position, which may be between cells, is wholly in view. */
export const isInView = (layout: BoardLayout, { x, y }: Vec): boolean =>
  [Math.floor, Math.ceil].every((round) =>
    isBoardCellVisible(layout, { x: round(x), y: round(y) }),
  );

/** Where the tile is, or `null` if it is at rest in its cell. */
export function findMovingPosition(
  layout: BoardLayout,
  placed: PlacedTile,
  ageTicks: number,
): Vec | null {
  const { from, route } = placed;
  if (!from) return null;
  if (route) {
    const ticks = ageTicks + HALF_TICK;
    return ticks < routeEndTicks(route) ? positionOnRoute(from, route, ticks) : null;
  }
  const left = STEP_REMAINING[ageTicks];
  const isSeen = isBoardCellVisible(layout, from) && isBoardCellVisible(layout, placed);
  return left && isSeen ? pointBetween(placed, from, left) : null;
}

/** The tiles that the turn destroyed, but whose animations are still to start. */
export const listLostTilesStillShown = (
  layout: BoardLayout,
  { cellAnimations, ageTicks }: BoardView,
): (BoardCell & { tile: BoardTile })[] =>
  cellAnimations.flatMap(({ x, y, lost, delayTicks = 0 }) => {
    if (!lost || ageTicks >= delayTicks) return [];
    const position = findMovingPosition(layout, { x, y, ...lost }, ageTicks) ?? { x, y };
    return [{ x: position.x, y: position.y, tile: lost.tile }];
  });
