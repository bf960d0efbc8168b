import { randomUUID } from 'node:crypto';
import { seedWords } from '@void-gladiator/content';
import { createBout, isWorthRecording } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { Bout, Request, RunSummary } from '@void-gladiator/protocol';
import { createRandom } from '@void-gladiator/shared';

/** A run's options, perhaps with the seed left to chance. */
export type RunOrder = Extract<Request, { type: 'start_run' }>['options'];

type NewRecords = ReturnType<Store['addRun']>;

interface Run {
  bout: Bout;
  slowed: boolean;
}

export interface EndedRun extends Run {
  summary: RunSummary;
  records: NewRecords;
}

/** Holds the run in progress, and sees that it is stored once, however it ends. */
export interface RunKeeper {
  /** Ends any run in progress first. */
  start(order: RunOrder): Bout;
  /** `null` when no run is in progress. */
  end(): EndedRun | null;
  /** The ids of the enemies met in any run, this one included. */
  met(): string[];
}

const NO_RECORDS: NewRecords = { bestScore: false, bestWave: false };

function keep(store: Store, { bout, slowed }: Run, summary: RunSummary): NewRecords {
  if (!isWorthRecording(bout.options, summary)) return NO_RECORDS;
  const { mode, difficulty, seed, gladiators } = bout.options;
  const { outcome, score, wave, ticks, killedBy, build } = summary;
  const start = { mode, difficulty, gladiator: gladiators[0] ?? '', seed };
  const end = { outcome, score, wave, ticks, killedBy, build, slowed };
  return store.addRun({ id: randomUUID(), endedAt: new Date().toISOString(), ...start, ...end });
}

/** `isSlow` says whether the game is now set below full speed. */
export function createRunKeeper(store: Store, isSlow: () => boolean): RunKeeper {
  let current: Run | null = null;

  function end(): EndedRun | null {
    if (current === null) return null;
    const run = current;
    current = null;
    const summary = run.bout.summary();
    store.bestiary.add(summary.met);
    return { ...run, summary, records: keep(store, run, summary) };
  }

  function start(order: RunOrder): Bout {
    end();
    const bout = createBout({
      ...order,
      seed: order.seed ?? seedWords(createRandom(randomUUID())),
    });
    const run: Run = { bout, slowed: false };
    current = run;
    return {
      ...bout,
      advance(commands) {
        if (isSlow() && bout.view().phase === 'fight') run.slowed = true;
        bout.advance(commands);
      },
    };
  }

  return {
    start,
    end,
    met: () => [...store.bestiary.met(), ...(current?.bout.summary().met ?? [])],
  };
}
