import { hashNoise } from '../../animation.ts';
import { bottomOf, withoutRelic } from '../corpse.ts';
import {
  fallAndBounce,
  LIGHT,
  progress,
  type Corpse,
  type DeathAnimation,
  type DeathPixel,
} from '../death-frame.ts';
import { breakIntoFragments, lightCracks } from '../fragments.ts';
import { burst, dustCloud, FLOOR_SQUASH, rays, risingMotes, shockWave } from '../particles.ts';
import { movePixels, tintPixels, turnPixels } from '../transforms.ts';

const LOWERS_ARMS = 0.3;
const BREAKS = 0.4;
const FALL_TIME = 0.22;
const RELIC_FALLS = 0.62;
/** The height of the heap's middle, as a share of the radius. */
const HEAP_HEIGHT = 0.85;

/** The fragments give way from the feet up. The higher one was, the further it rolls. */
function fallingRubble(corpse: Corpse, time: number): DeathPixel[] {
  const { radius, standing } = corpse;
  return breakIntoFragments(withoutRelic(corpse, standing)).flatMap(({ centre, pixels, seed }) => {
    const height = (radius - centre.y) / (2 * radius);
    const start = BREAKS + 0.16 * height + 0.06 * hashNoise(seed, 1);
    const share = progress(time, start, start + FALL_TIME);
    const roll = centre.x * height * 0.7 + (hashNoise(seed, 2) - 0.5) * 3;
    const heapHeight = Math.max(0, radius * HEAP_HEIGHT - Math.abs(centre.x + roll) * 0.45);
    const drop = radius - heapHeight * height * 1.4 - centre.y;
    const quarterTurns = share > 0.4 ? Math.floor(hashNoise(seed, 3) * 4) : 0;
    const piece = share === 0 ? lightCracks(pixels, radius * 1.4) : pixels;
    const turned = tintPixels(
      turnPixels(piece, centre, quarterTurns / 4),
      0,
      share * 0.35 * hashNoise(seed, 4),
    );
    return movePixels(turned, Math.round(roll * share), Math.round(drop * fallAndBounce(share)));
  });
}

/** Cracks with light, and falls into a heap. The relic hangs in the air, and lands on top. */
export const crumble: DeathAnimation = (corpse, time) => {
  const { radius, relic, rearing, standing } = corpse;
  const relicDrop = radius * (1 - HEAP_HEIGHT * 0.6) - bottomOf(relic);
  const relicFall = fallAndBounce(progress(time, RELIC_FALLS, RELIC_FALLS + 0.24));
  const landing = progress(time, BREAKS + 0.12, 1);
  return {
    ground: [
      ...shockWave(landing, radius * 4, FLOOR_SQUASH, LIGHT.dim).map((each) => ({
        ...each,
        y: each.y + radius,
      })),
      ...dustCloud(corpse, landing),
    ],
    flashes: rays(progress(time, 0, BREAKS + 0.04), radius * 3),
    body:
      time < BREAKS
        ? lightCracks(
            time < LOWERS_ARMS ? rearing : standing,
            radius * 1.4 * progress(time, 0, BREAKS),
          )
        : [...fallingRubble(corpse, time), ...movePixels(relic, 0, relicDrop * relicFall)],
    sparks: [
      ...burst(corpse, progress(time, BREAKS, 0.7), radius * 2.6),
      ...risingMotes(corpse, progress(time, 0.55, 1)),
    ],
  };
};
