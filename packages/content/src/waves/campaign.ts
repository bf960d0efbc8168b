import { WAVE } from '../tuning.ts';
import type { Stage } from '../vocabulary/wave.ts';
import { actOne } from './act-one.ts';
import { actThree } from './act-three.ts';
import { actTwo } from './act-two.ts';

const WAVES = [actOne, actTwo, actThree].flatMap(({ ground, waves }) =>
  waves.map((wave) => ({ ground, wave })),
);

export const LAST_WAVE = WAVES.length;

/** Builds grow stronger, so from Act II common enemies gain this share of health each wave. */
const TOUGHER_PER_WAVE = 0.04;
/** After the victory, everything gains this much more each wave. */
const ENDLESS_PER_WAVE = { toughness: 0.12, budget: 0.03 };

/** After the last wave, Acts II and III come round again and again, ever harder. */
export function campaignStage(number: number): Stage {
  const beyond = Math.max(0, number - LAST_WAVE);
  const index =
    beyond === 0 ? number - 1 : WAVE.perAct + ((beyond - 1) % (LAST_WAVE - WAVE.perAct));
  const entry = WAVES[index];
  if (!entry) throw new RangeError(`There is no wave ${number}.`);
  const common = 1 + Math.max(0, number - WAVE.perAct) * TOUGHER_PER_WAVE;
  if (beyond === 0) return { ...entry, toughness: { common, champion: 1 } };

  const { script, draw } = entry.wave;
  const growth = 1 + beyond * ENDLESS_PER_WAVE.toughness;
  return {
    ground: { ...entry.ground, name: 'Endless' },
    wave: {
      script,
      draw: draw && { ...draw, budget: 200 * (1 + beyond * ENDLESS_PER_WAVE.budget) },
    },
    toughness: { common: common * growth, champion: growth * 1.5 },
  };
}
