import { WAVE } from '../tuning.ts';
import type { Stage } from '../vocabulary/wave.ts';
import { actOne } from './act-one.ts';
import { actThree } from './act-three.ts';
import { actTwo } from './act-two.ts';

const WAVES = [actOne, actTwo, actThree].flatMap(({ ground, waves }) =>
  waves.map((wave) => ({ ground, wave })),
);

export const LAST_WAVE = WAVES.length;

/** Builds grow stronger, so each wave after the first adds these shares to its enemies. */
const PER_WAVE = { health: 0.078, pace: 0.022 };
/** After the victory, health and numbers gain this much more each wave. Pace grows no further. */
const ENDLESS_PER_WAVE = { health: 0.12, budget: 0.03 };
const ENDLESS_BUDGET = 340;

/** After the last wave, Acts II and III come round again and again, ever harder. */
export function campaignStage(number: number): Stage {
  const beyond = Math.max(0, number - LAST_WAVE);
  const index =
    beyond === 0 ? number - 1 : WAVE.perAct + ((beyond - 1) % (LAST_WAVE - WAVE.perAct));
  const entry = WAVES[index];
  if (!entry) throw new RangeError(`There is no wave ${number}.`);
  const common = 1 + (number - 1) * PER_WAVE.health;
  const pace = 1 + (number - beyond - 1) * PER_WAVE.pace;
  if (beyond === 0) return { ...entry, pace, toughness: { common, champion: 1 } };

  const { script, draw } = entry.wave;
  const growth = 1 + beyond * ENDLESS_PER_WAVE.health;
  return {
    ground: { ...entry.ground, name: 'Endless' },
    wave: {
      script,
      draw: draw && { ...draw, budget: ENDLESS_BUDGET * (1 + beyond * ENDLESS_PER_WAVE.budget) },
    },
    pace,
    toughness: { common: common * growth, champion: growth * 1.5 },
  };
}
