import { BLADES } from '@void-gladiator/content';
import { offsetPoint, turnsToVector, type Vec } from '@void-gladiator/shared';
import type { MovingBody } from '../../state/entities.ts';
import { loadoutOf } from '../../state/loadout.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import { clampToArena } from '../physics/geometry.ts';

export interface Blade extends MovingBody {
  /** The damage source that the blade belongs to. */
  source: string;
}

/**
 * Returns the blades that orbit a player. They are not stored: their positions follow from `ticks`.
 */
export function orbitingBladesOf(player: Player, ticks: number): Blade[] {
  if (!isAliveAndPresent(player)) return [];
  const { bladeSources, stats } = loadoutOf(player);
  const positionAt = (tick: number, index: number): Vec => {
    const turns = tick * BLADES.turnsPerTick + index / bladeSources.length;
    return clampToArena(offsetPoint(player, turns, orbitAt(tick, stats.wheelWidening)), 0);
  };
  return bladeSources.map((source, index) => {
    const { x, y } = positionAt(ticks, index);
    const before = positionAt(ticks - 1, index);
    return { x, y, vx: x - before.x + player.vx, vy: y - before.y + player.vy, source };
  });
}

function orbitAt(tick: number, widening: number): number {
  if (widening === 0) return BLADES.orbit;
  const swing = (1 - turnsToVector(tick / BLADES.wideningTicks, 1).x) / 2;
  return BLADES.orbit + widening * swing;
}
