import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import type { ReplaySimulation } from '@void-gladiator/replay';
import { whyStartIsImpossible } from './impossible-start.ts';

/** This release's rules, which replays are verified against. */
export const REPLAY_SIMULATION: ReplaySimulation = {
  rulesId: RULES_ID,
  createMatch,
  whyStartIsImpossible,
};
