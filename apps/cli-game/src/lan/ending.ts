import type { createGameOverScene } from '@void-gladiator/game-core';
import type { MatchResult } from '@void-gladiator/protocol';
import type { Saves } from '../saves.ts';

type Ending = Parameters<typeof createGameOverScene>[0];

/** A match sets no record, and always runs at full speed. */
export const endingOf = (result: MatchResult, saves: Saves): Omit<Ending, 'role'> => ({
  ...result,
  records: { bestScore: false, bestWave: false },
  slowed: false,
  notices: saves.notices(),
});
