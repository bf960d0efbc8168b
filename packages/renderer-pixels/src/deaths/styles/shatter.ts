import { turnsToVector, vectorToTurns } from '@void-gladiator/shared';
import { hashNoise } from '../../animation.ts';
import {
  arc,
  easeOut,
  LIGHT,
  progress,
  VOID_COLOR,
  type Corpse,
  type DeathAnimation,
  type DeathPixel,
} from '../death-frame.ts';
import { breakIntoFragments, lightCracks } from '../fragments.ts';
import { burst, disc, dustCloud, flare, FLOOR_SQUASH, rays, shockWave } from '../particles.ts';
import { movePixels, turnPixels } from '../transforms.ts';

const REARS = 0.14;
const BULGES = 0.32;
const BURSTS = 0.42;
const FIRST_LANDING = 0.75;

/** The fragments part a little, and the light inside shows between them. */
const bulge = ({ rearing, radius }: Corpse, share: number): DeathPixel[] => [
  ...disc(radius * 0.9, 1, LIGHT.core, 1),
  ...breakIntoFragments(rearing).flatMap(({ centre, pixels }) =>
    movePixels(pixels, Math.round(centre.x * share * 0.35), Math.round(centre.y * share * 0.35)),
  ),
];

/** Each fragment tumbles outward through the air, bounces once, and lies still. */
const flyingShards = ({ rearing, radius }: Corpse, time: number): DeathPixel[] =>
  breakIntoFragments(rearing).flatMap(({ centre, pixels, seed }) => {
    const share = progress(time, BURSTS, 0.8 + 0.18 * hashNoise(seed, 1));
    const travel = turnsToVector(
      vectorToTurns(centre) + (hashNoise(seed, 2) - 0.5) * 0.15,
      radius * (0.5 + 1.7 * hashNoise(seed, 3)) * easeOut(easeOut(share)),
    );
    const height =
      radius * (0.4 + hashNoise(seed, 4)) * arc(progress(share, 0, FIRST_LANDING)) +
      2 * arc(progress(share, FIRST_LANDING, 1));
    const quarterTurns = Math.floor(easeOut(share) * (3 + 4 * hashNoise(seed, 5)));
    return movePixels(
      turnPixels(pixels, centre, quarterTurns / 4, 1 - 0.25 * share),
      Math.round(travel.x),
      Math.round(travel.y * 0.6 + share * radius * 0.5 - height),
    );
  });

function drawBody(corpse: Corpse, time: number): DeathPixel[] {
  if (time >= BURSTS) return flyingShards(corpse, time);
  if (time >= BULGES) return bulge(corpse, progress(time, BULGES, BURSTS));
  const pose = time < REARS ? corpse.crouching : corpse.rearing;
  return lightCracks(pose, corpse.radius * 1.3 * progress(time, 0, BULGES));
}

/** Swells, and is blown into shards that lie scattered round a scorch mark. */
export const shatter: DeathAnimation = (corpse, time) => {
  const { radius } = corpse;
  const blast = progress(time, BURSTS, 0.8);
  return {
    ground: [
      ...movePixels(disc(radius * 1.2, FLOOR_SQUASH, VOID_COLOR, 0.6 * blast), 0, radius >> 1),
      ...dustCloud(corpse, progress(time, BURSTS, 1)),
      ...shockWave(blast, radius * 4.5, 0.8, corpse.color),
    ],
    flashes: [
      ...rays(progress(time, 0.05, BURSTS), radius * 3.2),
      ...flare(progress(time, BURSTS, BURSTS + 0.14), radius * 1.2),
    ],
    body: drawBody(corpse, time),
    sparks: burst(corpse, blast, radius * 4.2),
  };
};
