// How poor a place is to stand, on the same scale as danger.
import { ARENA, type EnemyView, type PlayerView, type View } from '@void-gladiator/protocol';
import { distance, type Vec } from '@void-gladiator/shared';
import { isBehindPillar, reachOf, shieldCover } from './targets.ts';
import type { Threats } from './threats.ts';

export interface Situation {
  seen: View;
  me: PlayerView;
  target: EnemyView | null;
  threats: Threats;
}

const CENTRE: Vec = { x: ARENA.width / 2, y: ARENA.height / 2 };
const WALL_COMFORT = 8;
const CROWD_COMFORT = 10;
/** The share of its gun's reach that a bot likes to keep from its target. */
const STAND_OFF = 0.65;
/** Close enough to outrun a turning shield. */
const FLANKING_GAP = 6;
/** Close enough to revive a partner, with a step to spare. */
const RESCUE_GAP = 3;

export function drawbackOf(situation: Situation, place: Vec): number {
  const { seen, threats } = situation;
  let drawback = 0.12 * (cramp(place.x, ARENA.width) + cramp(place.y, ARENA.height));
  for (const mover of threats.movers)
    if (mover.kind === 'body')
      drawback += 0.08 * Math.max(0, 1 - (distance(place, mover) - mover.reach) / CROWD_COMFORT);
  const [pickup] = seen.pickups;
  if (pickup) drawback += 0.012 * distance(place, pickup);
  return drawback + rescueDrawback(situation, place) + firingDrawback(situation, place);
}

/** Draws a bot to the nearest fallen partner, and keeps it there. */
function rescueDrawback({ seen, me }: Situation, place: Vec): number {
  let gap = Infinity;
  for (const partner of seen.players)
    if (partner.stance === 'fallen' && !partner.absent && partner.id !== me.id)
      gap = Math.min(gap, distance(place, partner));
  return gap === Infinity ? 0 : 0.025 * Math.max(0, gap - RESCUE_GAP);
}

function cramp(position: number, extent: number): number {
  const nearness = Math.max(0, 1 - Math.min(position, extent - position) / WALL_COMFORT);
  return nearness * nearness;
}

function firingDrawback({ seen, me, target }: Situation, place: Vec): number {
  if (!target) return 0.003 * Math.max(0, distance(place, CENTRE) - 8);
  const gap = distance(place, target) - target.radius;
  const liked = target.shielded ? FLANKING_GAP : reachOf(seen, me) * STAND_OFF;
  return (
    0.007 * Math.abs(gap - liked) +
    0.12 * shieldCover(target, place) +
    (isBehindPillar(seen, target, place) ? 0.08 : 0)
  );
}
