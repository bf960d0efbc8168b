import { turnsToVector } from '@void-gladiator/shared';
import { hashNoise } from '../../animation.ts';
import { bottomOf, withoutRelic } from '../corpse.ts';
import {
  arc,
  easeOut,
  fallAndBounce,
  LIGHT,
  progress,
  type Corpse,
  type DeathAnimation,
  type DeathPixel,
  type Particle,
} from '../death-frame.ts';
import { burst, disc, flare, FLOOR_SQUASH, shockWave, times } from '../particles.ts';
import { movePixels } from '../transforms.ts';

const IGNITES = 0.2;
const BURNT = 0.58;
const RELIC_FALLS = 0.72;
/** How long a pixel glows before it leaves the body, and how long it then flies. */
const GLOW_TIME = 0.05;
const EMBER_TIME = 0.28;
const ASH_COLOR = 0x5a5064;

/** The time at which a pixel leaves the body. The fire climbs from the feet, in a ragged line. */
const burnTime = ({ x, y }: DeathPixel, radius: number): number =>
  IGNITES +
  (BURNT - IGNITES) *
    (((radius - y) / (2 * radius)) * 0.85 + 0.1 * hashNoise(x, 1) + 0.05 * hashNoise(x, y));

const unburnt = (pixels: DeathPixel[], radius: number, time: number): DeathPixel[] =>
  pixels.flatMap((pixel) => {
    const left = burnTime(pixel, radius) - time;
    if (left <= 0) return [];
    if (left > GLOW_TIME) return [pixel];
    return [{ ...pixel, color: left > GLOW_TIME / 2 ? LIGHT.bright : LIGHT.core }];
  });

/** The burnt pixels, which whirl up and outward as they cool. */
const embers = (pixels: DeathPixel[], radius: number, time: number): Particle[] =>
  pixels.flatMap((pixel, index) => {
    const start = burnTime(pixel, radius);
    const share = progress(time, start, start + EMBER_TIME);
    if (share === 0 || share === 1) return [];
    const whirl = turnsToVector(hashNoise(index, 2) + share * 0.7, radius * 1.6 * easeOut(share));
    return [
      {
        x: pixel.x + whirl.x,
        y: pixel.y - radius * (1 + 1.5 * hashNoise(index, 3)) * share * share,
        color: share < 0.4 ? LIGHT.bright : index % 2 === 0 ? LIGHT.dim : pixel.color,
        opacity: 1 - share * share,
      },
    ];
  });

/** A column of light that stands on the corpse's feet, and fades upward. */
function lightColumn({ radius }: Corpse, share: number): Particle[] {
  const halfWidth = Math.round(radius * 0.9 * Math.sqrt(arc(share)));
  if (halfWidth === 0) return [];
  const height = radius * 5;
  return times(height, (up) =>
    times(halfWidth * 2 + 1, (across) => {
      const x = across - halfWidth;
      const strength = Math.abs(x) < halfWidth * 0.6 ? 0.5 : 0.25;
      const fade = Math.ceil(4 * (1 - up / height)) / 4;
      return [{ x, y: radius - up, color: LIGHT.bright, opacity: strength * fade }];
    }),
  );
}

/** Rises in a column of light, and burns away from the feet up. The relic drops into the ash. */
export const burn: DeathAnimation = (corpse, time) => {
  const { radius, relic, rearing } = corpse;
  const lift = Math.round(radius * 0.5 * easeOut(progress(time, 0, IGNITES * 1.5)));
  const fuel = withoutRelic(corpse, rearing);
  const drop = (radius + lift - bottomOf(relic)) * fallAndBounce(progress(time, RELIC_FALLS, 0.96));
  const ash = disc(radius * progress(time, IGNITES, BURNT), FLOOR_SQUASH * 0.7, ASH_COLOR, 0.8);
  const head = -Math.round(radius * 0.6) - lift;
  return {
    ground: movePixels(
      [
        ...ash,
        ...shockWave(progress(time, 0, 0.4), radius * 3.5, FLOOR_SQUASH, LIGHT.bright),
        ...shockWave(progress(time, 0.87, 1), radius * 2, FLOOR_SQUASH, LIGHT.core),
      ],
      0,
      radius,
    ),
    flashes: [
      ...lightColumn(corpse, progress(time, 0, RELIC_FALLS)),
      ...movePixels(flare(progress(time, BURNT - 0.04, RELIC_FALLS), radius), 0, head),
    ],
    body: movePixels([...unburnt(fuel, radius, time), ...movePixels(relic, 0, drop)], 0, -lift),
    sparks: [
      ...movePixels(embers(fuel, radius, time), 0, -lift),
      ...movePixels(burst(corpse, progress(time, BURNT - 0.04, 0.95), radius * 4.5), 0, head),
    ],
  };
};
