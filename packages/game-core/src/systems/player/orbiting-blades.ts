import { BLADES } from '@void-gladiator/content';
import { offsetPoint } from '@void-gladiator/shared';
import type { MovingBody } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import { clampToArena } from '../physics/geometry.ts';

/**
 * Returns the blades that orbit a player. They are not stored: their positions follow from `ticks`.
 */
export function orbitingBladesOf(player: Player, ticks: number): MovingBody[] {
  const count = isAliveAndPresent(player) ? statsOf(player).blades : 0;
  const blades: MovingBody[] = [];
  for (let i = 0; i < count; i++) {
    const turns = ticks * BLADES.turnsPerTick + i / count;
    const { x, y } = clampToArena(offsetPoint(player, turns, BLADES.orbit), 0);
    const before = clampToArena(offsetPoint(player, turns - BLADES.turnsPerTick, BLADES.orbit), 0);
    blades.push({ x, y, vx: x - before.x + player.vx, vy: y - before.y + player.vy });
  }
  return blades;
}
