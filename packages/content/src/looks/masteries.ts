import type { MasteryLook } from '@void-gladiator/protocol';
import type { SchoolId } from '../types/school.ts';

/** What each mastery adds around its gladiator and across the arena. */
export const MASTERY_LOOKS: Readonly<Record<SchoolId, MasteryLook>> = {
  storm: { aura: 'arcs', weather: 'rain' },
  flame: { aura: 'flames', weather: 'embers' },
  blade: { aura: 'star' },
  wind: { aura: 'swirl', weather: 'gusts' },
  shield: { aura: 'dome' },
  crowd: { aura: 'laurel', weather: 'petals', heldByCrowd: { unicode: '↑', ascii: '|' } },
};
