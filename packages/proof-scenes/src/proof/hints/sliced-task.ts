import { SEARCH_SLICE_MS } from '../../search-limits.ts';

/** Work that yields after each small step, so that it can be spread over many ticks. */
export type SlicedTask<Result> = Generator<void, Result, void>;

/** Runs a task for at most `limitMs`. Returns `null` if that is not enough. */
export function* withTimeLimit<Result>(
  task: SlicedTask<Result>,
  limitMs: number,
  nowMs: () => number,
): SlicedTask<Result | null> {
  const deadlineMs = nowMs() + limitMs;
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (nowMs() >= deadlineMs) return null;
    yield;
  }
}

/** Each call goes on with the task where the last call was given up. Once it has ended, calls do nothing. */
export const makeResumable = (task: SlicedTask<void>): (() => SlicedTask<void>) =>
  function* () {
    while (!task.next().done) yield;
  };

/** Runs tasks for a part of each tick. */
export interface TaskRunner {
  /** A clock that runs only while a task does, so a slow paint or a hidden tab uses up no limit. */
  workedMs(): number;
  /** Runs the task until it ends, or for about half of a tick. */
  runSlice<Result>(task: SlicedTask<Result>): IteratorResult<void, Result>;
}

export function createTaskRunner(nowMs: () => number): TaskRunner {
  let workedMs = 0;
  return {
    workedMs: () => workedMs,
    runSlice(task) {
      const [workedBeforeMs, startMs] = [workedMs, nowMs()];
      for (;;) {
        const progress = task.next();
        const elapsedMs = nowMs() - startMs;
        workedMs = workedBeforeMs + elapsedMs;
        if (progress.done || elapsedMs >= SEARCH_SLICE_MS) return progress;
      }
    },
  };
}
