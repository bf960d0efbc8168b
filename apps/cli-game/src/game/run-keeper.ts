import { randomUUID } from 'node:crypto';
import { seedWords } from '@void-gladiator/content';
import { createBout, isWorthRecording } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { Bout, Request, RunOptions, RunSummary } from '@void-gladiator/protocol';
import { createRandom } from '@void-gladiator/shared';

/** A run's options, perhaps with the seed left to chance. */
export type RunOrder = Extract<Request, { type: 'start_run' }>['options'];

type NewRecords = ReturnType<Store['addRun']>;

export interface EndedRun {
  bout: Bout;
  summary: RunSummary;
  records: NewRecords;
}

/** Holds the run in progress, and sees that it is stored once, however it ends. */
export interface RunKeeper {
  /** Ends any run in progress first. */
  start(order: RunOrder): Bout;
  /** `null` when no run is in progress. */
  end(): EndedRun | null;
}

const NO_RECORDS: NewRecords = { bestScore: false, bestWave: false };

function keep(store: Store, options: RunOptions, summary: RunSummary): NewRecords {
  const {
    mode,
    difficulty,
    seed,
    gladiators: [gladiator = ''],
  } = options;
  const { outcome, score, wave, ticks, killedBy, build } = summary;
  const start = { mode, difficulty, gladiator, seed };
  const end = { outcome, score, wave, ticks, killedBy, build };
  return store.addRun({ id: randomUUID(), endedAt: new Date().toISOString(), ...start, ...end });
}

export function createRunKeeper(store: Store): RunKeeper {
  let current: Bout | null = null;

  function end(): EndedRun | null {
    if (current === null) return null;
    const bout = current;
    current = null;
    const summary = bout.summary();
    const worthKeeping = isWorthRecording(bout.options, summary);
    return {
      bout,
      summary,
      records: worthKeeping ? keep(store, bout.options, summary) : NO_RECORDS,
    };
  }

  function start(order: RunOrder): Bout {
    end();
    current = createBout({ ...order, seed: order.seed ?? seedWords(createRandom(randomUUID())) });
    return current;
  }

  return { start, end };
}
