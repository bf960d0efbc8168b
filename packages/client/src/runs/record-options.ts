import { decodePool } from '@void-gladiator/content';
import type { RunRecord } from '@void-gladiator/persistence';
import type { GameMode, RunOptions } from '@void-gladiator/protocol';

/**
 * The options of a record's run, which may name content that this release lacks. Practice sets no
 * record, so the run began at wave 1. An unknown pool becomes one unknown card.
 */
export function getRecordOptions(record: RunRecord): RunOptions {
  const { mode, seed, difficulty, gladiator, rank, pool } = record;
  return {
    mode: mode as GameMode,
    seed,
    difficulty,
    gladiators: [gladiator],
    firstWave: 1,
    rank,
    lockedCards: decodePool(pool) ?? [pool],
  };
}
