import type { CrowdSound } from '@void-gladiator/protocol';
import { noise, saw } from './tone-builders.ts';

export const CROWD: CrowdSound = [
  // The murmur, which flutters at the pace of syllables.
  {
    tones: [
      noise(340, 800, 0.02, {
        q: 3,
        attackMs: 500,
        releaseMs: 800,
        tremolo: { hz: 4.3, depth: 0.4 },
      }),
    ],
    everyMs: 450,
    pitchSpread: 0.3,
    gain: [0.9, 1.2],
  },
  // The roar: the two formants of "ah".
  {
    tones: [
      noise([520, 600], 1100, 0.03, { q: 4, attackMs: 700, releaseMs: 1100 }),
      noise([860, 940], 1100, 0.012, { q: 7, attackMs: 800, releaseMs: 900 }),
    ],
    everyMs: 800,
    pitchSpread: 0.12,
    gain: [0.1, 1.35],
  },
  // Single shouts.
  {
    tones: [
      saw([235, 185], 520, 0.014, {
        attackMs: 130,
        brightness: 3,
        q: 3,
        vibrato: { hz: 6, depth: 0.03 },
      }),
    ],
    everyMs: 330,
    pitchSpread: 0.35,
    gain: [0.25, 1.4],
  },
];
