import { turnsToVector } from '@void-gladiator/shared';
import { mixColors } from '../../canvas/rgb.ts';
import { bottomOf } from '../corpse.ts';
import {
  arc,
  fallAndBounce,
  LIGHT,
  progress,
  type Corpse,
  type DeathAnimation,
  type DeathPixel,
  type Particle,
} from '../death-frame.ts';
import { burst, dustCloud, FLOOR_SQUASH, rays, shockWave } from '../particles.ts';
import { movePixels, tintPixels, turnPixels } from '../transforms.ts';

const STAGGERS = 0.18;
const FALLS = 0.42;
const LANDS = 0.58;
const LIES_STILL = 0.67;
const STAGGER_TURNS = 0.035;
/** The share of its height that a body loses by lying on the floor. */
const FLATTENING = 0.35;
const STONE_COLOR = 0x77747e;

/** Rocks on its feet, and then falls on its back. */
function drawBody({ rearing, standing, radius }: Corpse, time: number): DeathPixel[] {
  if (time < STAGGERS) return rearing;
  const sway = turnsToVector(progress(time, STAGGERS, FALLS), -STAGGER_TURNS).y;
  const fall = fallAndBounce(progress(time, FALLS, LIES_STILL));
  const turned = turnPixels(standing, { x: 0, y: radius }, sway - fall / 4);
  const bottom = bottomOf(turned);
  const lying = turned.map(({ x, y, color }) => ({
    x: x + Math.round(fall * radius * 0.5),
    y: Math.round(radius * (1 + 0.3 * fall) - (bottom - y) * (1 - FLATTENING * fall)),
    color,
  }));
  return tintPixels(lying, STONE_COLOR, 0.6 * progress(time, LIES_STILL, 1));
}

/** A see-through copy of the standing sprite, which leaves the body and fades as it rises. */
function ghost({ standing, radius }: Corpse, share: number): Particle[] {
  const pixels = standing.map(({ x, y, color }) => ({
    x: x + Math.round(turnsToVector(y / 12 + share * 2, share * 1.5).x),
    y,
    color: mixColors(color, LIGHT.bright, 0.6),
    opacity: 0.85 * arc(share),
  }));
  return movePixels(pixels, -Math.round(radius * 0.5), -Math.round(radius * (2 * share)));
}

/** Roars, staggers and crashes to the floor. Its ghost rises, and the body turns to stone. */
export const topple: DeathAnimation = (corpse, time) => {
  const { radius } = corpse;
  const landing = progress(time, LANDS, 0.95);
  const wave = movePixels(shockWave(landing, radius * 4.2, FLOOR_SQUASH, LIGHT.core), 0, radius);
  return {
    ground: movePixels([...wave, ...dustCloud(corpse, landing)], -(radius >> 1), 0),
    flashes: rays(progress(time, 0, FALLS), radius * 3),
    body: drawBody(corpse, time),
    sparks: [
      ...burst(corpse, progress(time, 0, 0.3), radius * 3),
      ...movePixels(burst(corpse, landing, radius * 2.5), -(radius >> 1), radius >> 1),
      ...ghost(corpse, progress(time, LIES_STILL, 1)),
    ],
  };
};
