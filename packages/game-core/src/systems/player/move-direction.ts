import type { Direction } from '@void-gladiator/protocol';
import { vectorToTurns, type Vec } from '@void-gladiator/shared';
import type { MovingPlayer, PlayerIntent } from '../../state/player.ts';

/**
 * Returns the direction of the held movement keys, as -1, 0 or 1 on each axis. Of two opposite keys
 * the newer wins, so that reversing never stalls.
 */
export function heldMoveDirection({ held, tapped }: PlayerIntent): Vec {
  const pressed = [...tapped, ...held];
  const axis = (negative: Direction, positive: Direction): number =>
    Math.sign(pressed.lastIndexOf(positive) - pressed.lastIndexOf(negative));
  return { x: axis('left', 'right'), y: axis('up', 'down') };
}

/** Returns the angle of the held movement keys, or the player's last facing if none is held. */
export function intendedFacing(player: MovingPlayer): number {
  const direction = heldMoveDirection(player.intent);
  return direction.x === 0 && direction.y === 0 ? player.facing : vectorToTurns(direction);
}
