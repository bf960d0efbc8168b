import type { SpawnFormation } from '@void-gladiator/content';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import { randomFraction, offsetPoint, type Random, type Vec } from '@void-gladiator/shared';
import { ARENA_CENTRE, pointNearWall } from '../physics/geometry.ts';

const SPACING_UNITS = 3.5;
/** Placing each point this far around from the last spreads any number of points evenly. */
const GOLDEN_ANGLE_TURNS = 0.382;

/** Returns the spawn positions for a group of `count` enemies in this formation. */
export function formationPoints(formation: SpawnFormation, count: number, random: Random): Vec[] {
  const turns = randomFraction(random);
  return Array.from({ length: count }, (_, i) => memberPoint(formation, turns, i, count));
}

function memberPoint(formation: SpawnFormation, turns: number, i: number, count: number): Vec {
  switch (formation) {
    case 'cluster':
      return clusterPoint(pointNearWall(turns), i);
    case 'pincer':
      return clusterPoint(pointNearWall(turns + (i % 2) / 2), Math.floor(i / 2));
    case 'corners':
      return clusterPoint(
        pointNearWall(0.125 + (Math.floor(turns * 4) + i) / 4),
        Math.floor(i / 4),
      );
    case 'line':
      return {
        x: pointNearWall(turns < 0.5 ? 0.5 : 0).x,
        y: (ARENA_SIZE.height * (i + 0.5)) / count,
      };
    case 'ring':
      return pointNearWall(turns + i / count);
    case 'centre':
      return clusterPoint({ x: ARENA_CENTRE.x, y: ARENA_CENTRE.y / 2 }, i * 8);
  }
}

const clusterPoint = (middle: Vec, i: number): Vec =>
  offsetPoint(middle, i * GOLDEN_ANGLE_TURNS, Math.sqrt(i) * SPACING_UNITS * 0.6);
