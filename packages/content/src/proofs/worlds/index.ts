import { CLOCKWORK_WORLD } from './clockwork.ts';
import { CRATES_AND_GATES_WORLD } from './crates-and-gates.ts';
import { CROSSINGS_WORLD } from './crossings.ts';
import { FINE_PRINT_WORLD } from './fine-print.ts';
import { FIRST_RULES_WORLD } from './first-rules.ts';
import { LOCKS_AND_KEYS_WORLD } from './locks-and-keys.ts';
import { PRIMER_WORLD } from './primer/index.ts';
import { THIN_ICE_WORLD } from './thin-ice.ts';
import type { BuiltInWorld } from './world-format.ts';

/** The built-in packs of proofs, from the easiest to the hardest, as are the proofs in each. */
export const BUILT_IN_WORLDS: readonly BuiltInWorld[] = [
  PRIMER_WORLD,
  FIRST_RULES_WORLD,
  CRATES_AND_GATES_WORLD,
  CROSSINGS_WORLD,
  THIN_ICE_WORLD,
  CLOCKWORK_WORLD,
  LOCKS_AND_KEYS_WORLD,
  FINE_PRINT_WORLD,
];
