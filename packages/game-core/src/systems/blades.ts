import { BLADES } from '@void-gladiator/content';
import { offset } from '@void-gladiator/shared';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { Body } from '../state/world.ts';
import { insideArena } from './geometry.ts';

/** The blades that orbit a player. They hold no state: their places follow from the time. */
export function bladesOf(player: Player, ticks: number): Body[] {
  const count = isStanding(player) ? statsOf(player).blades : 0;
  const blades: Body[] = [];
  for (let i = 0; i < count; i++) {
    const turns = ticks * BLADES.turnsPerTick + i / count;
    const { x, y } = insideArena(offset(player, turns, BLADES.orbit), 0);
    const before = insideArena(offset(player, turns - BLADES.turnsPerTick, BLADES.orbit), 0);
    blades.push({ x, y, vx: x - before.x + player.vx, vy: y - before.y + player.vy });
  }
  return blades;
}
