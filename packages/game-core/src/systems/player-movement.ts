import { BODY, DASH } from '@void-gladiator/content';
import type { Direction } from '@void-gladiator/protocol';
import { polar, turnsOf, withLength, type Vec } from '@void-gladiator/shared';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Intent, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { isDashing } from './dash.ts';
import { perTick, travel } from './geometry.ts';

/** Keeps the whole sprite, not only the hit box, off the walls. */
const WALL_CLEARANCE = BODY.radius + 0.8;

export function movePlayers({ players }: RunState): void {
  for (const player of players) {
    travel(player, isStanding(player) ? stride(player) : { x: 0, y: 0 }, WALL_CLEARANCE);
    player.intent.tapped = [];
    if (player.safeTicks > 0) player.safeTicks--;
  }
}

function stride(player: Player): Vec {
  const stats = statsOf(player);
  if (isDashing(player)) return polar(player.facing, stats.dashDistance / DASH.ticks);
  const way = wayOf(player.intent);
  if (way.x !== 0 || way.y !== 0) player.facing = turnsOf(way);
  return withLength(way, perTick(stats.unitsPerSecond));
}

/** Of two opposite directions the newer wins, so that a reversal has no dead moment. */
function wayOf({ held, tapped }: Intent): Vec {
  const pressed = [...tapped, ...held];
  const axis = (back: Direction, forth: Direction): number =>
    Math.sign(pressed.lastIndexOf(forth) - pressed.lastIndexOf(back));
  return { x: axis('left', 'right'), y: axis('up', 'down') };
}
