// Where a tile is on a route of several cells. The terminal and the page share it.
import type { BoardCell, Waypoint } from '@void-gladiator/protocol';
import { pointBetween, type Vec } from '@void-gladiator/shared';

export interface RoutePosition extends Vec {
  /** 1, except in a teleport: the tile shrinks to 0 in one cell, and grows again in the other. */
  scale: number;
}

export const routeEndTicks = (route: readonly Waypoint[] = []): number =>
  route.at(-1)?.endTicks ?? 0;

/** `ageTicks` may have a fraction, and so may the position, which is in cells. */
export function positionOnRoute(
  from: BoardCell,
  route: readonly Waypoint[],
  ageTicks: number,
): RoutePosition {
  let last = from;
  for (const next of route) {
    if (ageTicks < next.endTicks) {
      const share = Math.max(0, ageTicks - next.startTicks) / (next.endTicks - next.startTicks);
      if (!next.isJump) return { ...pointBetween(last, next, share), scale: 1 };
      const { x, y } = share < 0.5 ? last : next;
      return { x, y, scale: Math.abs(1 - 2 * share) };
    }
    last = next;
  }
  return { x: last.x, y: last.y, scale: 1 };
}
