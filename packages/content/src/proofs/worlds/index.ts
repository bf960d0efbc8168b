import { CLOCKWORK } from './clockwork.ts';
import { CRATES_AND_GATES } from './crates-and-gates.ts';
import { CROSSINGS } from './crossings.ts';
import { FIRST_RULES } from './first-rules.ts';
import { THIN_ICE } from './thin-ice.ts';
import type { BuiltInWorld } from './world-format.ts';

/** The built-in packs of proofs, in the order that they are meant to be played. */
export const BUILT_IN_WORLDS: readonly BuiltInWorld[] = [
  FIRST_RULES,
  CROSSINGS,
  CRATES_AND_GATES,
  THIN_ICE,
  CLOCKWORK,
];
