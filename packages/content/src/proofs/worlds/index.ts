import { CLOCKWORK } from './clockwork.ts';
import { CRATES_AND_GATES } from './crates-and-gates.ts';
import { CROSSINGS } from './crossings.ts';
import { FIRST_RULES } from './first-rules.ts';
import { THIN_ICE } from './thin-ice.ts';
import type { World } from './world.ts';

/** In the order in which they teach. */
export const WORLDS: readonly World[] = [
  FIRST_RULES,
  CROSSINGS,
  CRATES_AND_GATES,
  THIN_ICE,
  CLOCKWORK,
];
