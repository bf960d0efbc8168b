import { turnsToVector } from '@void-gladiator/shared';
import { hashNoise } from '../../animation.ts';
import {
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
import { burst, disc, flare, shockWave, times } from '../particles.ts';
import { turnPixels } from '../transforms.ts';

const SHRINKS = 0.14;
const VANISHES = 0.44;
const BURSTS = 0.52;

/** Streaks that spiral in from all round. */
const infall = ({ radius, color }: Corpse, time: number): Particle[] =>
  times(radius * 4, (index) => {
    const start = hashNoise(index, 1) * VANISHES * 0.55;
    const share = progress(time, start, start + VANISHES * 0.45);
    if (share === 0 || share === 1) return [];
    return times(6, (behind) => {
      const left = 1 - easeIn(share) + behind * 0.025;
      return [
        {
          ...turnsToVector(hashNoise(index, 2) - left * 0.2, radius * 3.2 * left),
          color: index % 3 === 0 ? LIGHT.bright : color,
          opacity: Math.min(1, share * 3) * (1 - behind / 6),
        },
      ];
    });
  });

/** The sprite's pixels, thrown out into a ring that settles as dust. */
const stardust = ({ standing, radius }: Corpse, share: number): Particle[] =>
  share === 0
    ? []
    : standing
        .filter((_, index) => index % 2 === 0)
        .map(({ color }, index) => ({
          ...turnsToVector(
            hashNoise(index, 3),
            radius * (1.3 + easeIn(hashNoise(index, 4))) * easeOut(easeOut(share)),
          ),
          color,
          opacity: 1 - 0.4 * share,
        }));

function drawBody({ crouching }: Corpse, time: number): DeathPixel[] {
  if (time >= BURSTS) return [];
  if (time >= VANISHES) return disc(1.2, 1, LIGHT.core, 1);
  const share = easeIn(progress(time, SHRINKS, VANISHES));
  return turnPixels(crouching, { x: 0, y: 0 }, share * 1.25, 1 - 0.9 * share);
}

/** Spins down to a point, waits, and bursts like a star. */
export const implode: DeathAnimation = (corpse, time) => {
  const { radius, color } = corpse;
  const darkness = progress(time, 0, SHRINKS) * (1 - easeIn(progress(time, SHRINKS, BURSTS)));
  return {
    ground: [
      ...disc(radius * 2 * darkness, 1, VOID_COLOR, 0.35),
      ...disc(radius * 1.5 * darkness, 1, VOID_COLOR, 0.5),
      ...stardust(corpse, progress(time, BURSTS, 1)),
      ...shockWave(progress(time, BURSTS, 0.85), radius * 5, 1, LIGHT.core),
      ...shockWave(progress(time, BURSTS + 0.06, 0.95), radius * 3.8, 1, color),
      ...shockWave(progress(time, BURSTS, 0.95), radius * 6, 0.22, LIGHT.bright),
    ],
    flashes: flare(progress(time, BURSTS, BURSTS + 0.24), radius * 1.3),
    body: drawBody(corpse, time),
    sparks: [...infall(corpse, time), ...burst(corpse, progress(time, BURSTS, 0.95), radius * 5)],
  };
};
