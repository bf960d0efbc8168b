import type { Direction } from '@void-gladiator/protocol';
import { turnsOf, type Vec } from '@void-gladiator/shared';
import type { Intent, Player } from '../state/player.ts';

/** Of two opposite directions the newer wins, so that a reversal has no dead moment. */
export function wayOf({ held, tapped }: Intent): Vec {
  const pressed = [...tapped, ...held];
  const axis = (back: Direction, forth: Direction): number =>
    Math.sign(pressed.lastIndexOf(forth) - pressed.lastIndexOf(back));
  return { x: axis('left', 'right'), y: axis('up', 'down') };
}

/** The way that is held, or else the way last moved. */
export function wantedFacing(player: Player): number {
  const way = wayOf(player.intent);
  return way.x === 0 && way.y === 0 ? player.facing : turnsOf(way);
}
