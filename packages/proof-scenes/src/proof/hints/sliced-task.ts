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
