/**
 * An export is a generator of steps, whose bytes make the file when they are joined. Each step is
 * short, so that the game can run a few in a tick, and stop between any two.
 */
export interface ExportStep {
  /** It may be empty. */
  bytes: Uint8Array;
  /** From 0 to 1. */
  progress: number;
}

/** A step that writes nothing. */
export const progressStep = (progress: number): ExportStep => ({
  bytes: new Uint8Array(),
  progress,
});

/** Runs work that yields its own progress from 0 to 1, as the steps of an export from `start` to `end`. */
export function* reportProgress<T>(
  work: Generator<number, T>,
  start: number,
  end: number,
): Generator<ExportStep, T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield progressStep(start + (end - start) * step.value);
  }
}
