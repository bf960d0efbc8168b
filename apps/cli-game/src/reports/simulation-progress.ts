import type { BotRun } from '../simulation/bot-run.ts';
import { showStatus } from './status-line.ts';

export interface Progress {
  show(finished: readonly BotRun[]): void;
  clear(): void;
}

export function createProgress(total: number): Progress {
  return {
    show(finished) {
      const wins = finished.filter(({ won }) => won).length;
      showStatus(`Run ${finished.length + 1} of ${total}, ${wins} won so far`);
    },
    clear: () => showStatus(''),
  };
}
