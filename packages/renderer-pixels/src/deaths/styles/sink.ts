import { turnsToVector } from '@void-gladiator/shared';
import { hashNoise } from '../../animation.ts';
import {
  arc,
  easeIn,
  easeOut,
  LIGHT,
  progress,
  VOID_COLOR,
  type Corpse,
  type DeathAnimation,
  type DeathPixel,
  type Particle,
} from '../death-frame.ts';
import { disc, FLOOR_SQUASH, shockWave, times } from '../particles.ts';
import { breakIntoFragments } from '../fragments.ts';
import { movePixels, turnPixels } from '../transforms.ts';

const SINKS = 0.14;
const GONE = 0.52;
const SPOUTS = 0.58;
const GASP_TIME = 0.09;
const LUMP_SIZE = 0.7;
/** How far below the middle of the sprite the pit opens, as a share of the radius. */
const PIT_OFFSET = 0.8;

/** A black pit, with a rim and three arms of light that turn in it. */
function pit(radius: number, time: number): Particle[] {
  const arms = times(3, (arm) =>
    times(radius * 3, (step) => {
      const out = step / (radius * 3);
      const { x, y } = turnsToVector(arm / 3 - out * 0.5 + time * 3, radius * out);
      return [{ x, y: y * FLOOR_SQUASH, color: LIGHT.dim, opacity: out }];
    }),
  );
  return [
    ...disc(radius * 1.15, FLOOR_SQUASH, LIGHT.bright, 0.9),
    ...disc(radius, FLOOR_SQUASH, VOID_COLOR, 1),
    ...arms,
  ];
}

/** Gasps and writhes. What has passed the pit's near edge is hidden. */
function sinkingBody({ rearing, crouching, radius }: Corpse, time: number): DeathPixel[] {
  const pose =
    time > GONE - 2 * GASP_TIME || Math.floor(time / GASP_TIME) % 2 === 0 ? rearing : crouching;
  const share = progress(time, SINKS, GONE);
  const depth = Math.round(radius * 2.5 * (share + easeIn(share)) * 0.5);
  return pose
    .map(({ x, y, color }) => ({
      x: x + Math.round(turnsToVector(y / 16 + time * 6, share * 2.5).x),
      y: y + depth,
      color,
    }))
    .filter(({ x, y }) => y <= radius + 2 - 3 * easeIn(x / radius));
}

/** Lumps of the body, which the pit throws up. They land all round it. */
const lumps = ({ standing, radius }: Corpse, time: number): DeathPixel[] =>
  breakIntoFragments(standing).flatMap(({ centre, pixels }, index) => {
    const start = SPOUTS + 0.1 * hashNoise(index, 1);
    const share = progress(time, start, start + 0.3);
    if (share === 0) return [];
    const { x, y } = turnsToVector(
      hashNoise(index, 2),
      radius * (0.6 + 2 * hashNoise(index, 3)) * share,
    );
    const height = radius * (1.2 + 2.2 * hashNoise(index, 4)) * arc(share);
    return movePixels(
      turnPixels(pixels, centre, Math.floor(share * 3) / 4, LUMP_SIZE),
      Math.round(x) - centre.x,
      Math.round(radius * PIT_OFFSET + y * FLOOR_SQUASH - height) - centre.y,
    );
  });

/** A jet of light from the pit, which narrows as it dies down. */
function spout(radius: number, share: number): Particle[] {
  const height = radius * 4 * Math.sqrt(arc(share));
  return times(height, (up) => {
    const halfWidth = Math.round(
      radius * 0.6 * (1 - share) * Math.sqrt(1 - up / height) + hashNoise(up >> 1, 6),
    );
    return times(halfWidth * 2 + 1, (across) => {
      const x = across - halfWidth;
      return [
        { x, y: -up, color: Math.abs(x) < halfWidth - 1 ? LIGHT.core : LIGHT.bright, opacity: 0.9 },
      ];
    });
  });
}

/** Is dragged down into a pit, which spits out what is left of it and closes. */
export const sink: DeathAnimation = (corpse, time) => {
  const { radius, color } = corpse;
  const opening =
    easeOut(progress(time, 0, SINKS * 1.5)) * (1 - easeIn(progress(time, SPOUTS, 0.9)));
  const pitY = Math.round(radius * PIT_OFFSET);
  return {
    ground: movePixels(
      [
        ...disc(radius * 1.3 * progress(time, SPOUTS, 0.8), FLOOR_SQUASH, color, 0.3),
        ...pit(radius * 1.6 * opening, time),
        ...shockWave(progress(time, SPOUTS, 0.95), radius * 4.5, FLOOR_SQUASH, LIGHT.bright),
      ],
      0,
      pitY,
    ),
    flashes: movePixels(spout(radius, progress(time, SPOUTS, 0.82)), 0, pitY),
    body: time < SPOUTS ? sinkingBody(corpse, time) : lumps(corpse, time),
    sparks: [],
  };
};
