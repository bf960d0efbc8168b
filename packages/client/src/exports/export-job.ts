import type { ExportStep } from '@void-gladiator/clips';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import type { ExportFile, Platform } from '../platform.ts';

/** An export gets this much of each tick, which leaves the rest for keys and drawing. */
const WORK_MS = 0.6 * (1000 / TICKS_PER_SECOND);
/** A slow step makes the loop run several ticks at once, and those must not start more steps. */
const REST_MS = 4;

/** `message` is a sentence for the player: where the file went, or why there is none. */
export type ExportStatus =
  { type: 'working'; progress: number } | { type: 'done' | 'failed' | 'stopped'; message: string };

/** One file being written, a few steps in each tick. */
export interface ExportJob {
  /** Call it once a tick. */
  advance(): void;
  /** Leaves no file. */
  stop(): void;
  status(): ExportStatus;
}

export function startExportJob(
  { clock, createExportFile }: Pick<Platform, 'clock' | 'createExportFile'>,
  fileName: string,
  loadSteps: () => Promise<Iterator<ExportStep>>,
): ExportJob {
  let status: ExportStatus = { type: 'working', progress: 0 };
  let steps: Iterator<ExportStep> | null = null;
  let file: ExportFile | null = null;
  let restUntilMs = 0;

  function abandon(type: 'failed' | 'stopped', message: string): void {
    if (status.type !== 'working') return;
    file?.discard();
    status = { type, message };
  }

  const fail = (error: unknown): void =>
    abandon('failed', `No file was made: ${error instanceof Error ? error.message : error}`);

  function work(remaining: Iterator<ExportStep>): void {
    const endMs = clock.nowMs() + WORK_MS;
    file ??= createExportFile(fileName);
    do {
      const { done, value } = remaining.next();
      if (!done) file.write(value.bytes);
      status = done
        ? { type: 'done', message: file.finish() }
        : { type: 'working', progress: value.progress };
    } while (status.type === 'working' && clock.nowMs() < endMs);
  }

  loadSteps().then((loaded) => (steps = loaded), fail);
  return {
    advance() {
      if (status.type !== 'working' || steps === null || clock.nowMs() < restUntilMs) return;
      try {
        work(steps);
      } catch (error) {
        fail(error);
      }
      restUntilMs = clock.nowMs() + REST_MS;
    },
    stop: () => abandon('stopped', 'Stopped. No file was made.'),
    status: () => status,
  };
}
