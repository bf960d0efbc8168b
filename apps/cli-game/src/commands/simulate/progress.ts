import type { BotRunResult } from './bot-run.ts';
import { showStatus } from '../../output/status-line.ts';

export interface ProgressLine {
  show(finished: readonly BotRunResult[]): void;
  clear(): void;
}

export function createProgressLine(total: number): ProgressLine {
  return {
    show(finished) {
      const wins = finished.filter(({ won }) => won).length;
      showStatus(`Run ${finished.length + 1} of ${total}, ${wins} won so far`);
    },
    clear: () => showStatus(''),
  };
}
