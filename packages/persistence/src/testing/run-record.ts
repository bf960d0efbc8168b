import type { RunResult } from '../records/records.ts';

/** A result as the records list it, which can also be stored. */
export function createRunRecord(id: string, fields: Partial<RunResult> = {}): RunResult {
  return {
    id,
    endedAt: '2026-03-01T12:00:00.000Z',
    mode: 'campaign',
    difficulty: 'normal',
    gladiator: 'lancer',
    seed: 'ember',
    outcome: 'fell',
    score: 100,
    wave: 2,
    ticks: 900,
    killedBy: 'shade',
    build: ['ricochet'],
    slowed: false,
    continued: false,
    rank: 0,
    pool: 'all',
    earlierRules: false,
    continuedLater: false,
    ...fields,
  };
}
