import { CLOCKWORK_WORLD } from './clockwork.ts';
import { CRATES_AND_GATES_WORLD } from './crates-and-gates.ts';
import { CROSSINGS_WORLD } from './crossings.ts';
import { FIRST_RULES_WORLD } from './first-rules.ts';
import { THIN_ICE_WORLD } from './thin-ice.ts';
import type { BuiltInWorld } from './world-format.ts';

/** The built-in packs of proofs, in the order that they are meant to be played. */
export const BUILT_IN_WORLDS: readonly BuiltInWorld[] = [
  FIRST_RULES_WORLD,
  CROSSINGS_WORLD,
  CRATES_AND_GATES_WORLD,
  THIN_ICE_WORLD,
  CLOCKWORK_WORLD,
];
