import type { Formation } from '@void-gladiator/content';
import { ARENA } from '@void-gladiator/protocol';
import { nextFraction, offset, type Random, type Vec } from '@void-gladiator/shared';
import { CENTRE, onRim } from './geometry.ts';

const SPACING = 3.5;
/** Turning by this angle spreads any number of points evenly. */
const GOLDEN_TURNS = 0.382;

/** The places of a group's members. */
export function formUp(formation: Formation, count: number, random: Random): Vec[] {
  const turns = nextFraction(random);
  return Array.from({ length: count }, (_, i) => placeOf(formation, turns, i, count));
}

function placeOf(formation: Formation, turns: number, i: number, count: number): Vec {
  switch (formation) {
    case 'cluster':
      return huddle(onRim(turns), i);
    case 'pincer':
      return huddle(onRim(turns + (i % 2) / 2), Math.floor(i / 2));
    case 'corners':
      return huddle(onRim(0.125 + (Math.floor(turns * 4) + i) / 4), Math.floor(i / 4));
    case 'line':
      return {
        x: onRim(turns < 0.5 ? 0.5 : 0).x,
        y: (ARENA.height * (i + 0.5)) / count,
      };
    case 'ring':
      return onRim(turns + i / count);
    case 'centre':
      return huddle({ x: CENTRE.x, y: CENTRE.y / 2 }, i * 8);
  }
}

const huddle = (middle: Vec, i: number): Vec =>
  offset(middle, i * GOLDEN_TURNS, Math.sqrt(i) * SPACING * 0.6);
