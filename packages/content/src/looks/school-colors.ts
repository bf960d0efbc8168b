import type { Rgb } from '@void-gladiator/protocol';
import type { SchoolId } from '../types/school.ts';

/**
 * None of these is near amber, red or magenta, which belong to threats. That also holds with 16
 * colours and in the colour-blind palette.
 */
export const SCHOOL_COLORS: Readonly<Record<SchoolId, Rgb>> = {
  storm: 0xa98fff,
  flame: 0x2f7bff,
  blade: 0xe4ebf5,
  wind: 0x4dffc3,
  shield: 0x6cd0ff,
  crowd: 0x94f25c,
};
