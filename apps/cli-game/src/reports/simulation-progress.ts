import type { BotRun } from '../simulation/bot-run.ts';

export interface Progress {
  show(finished: readonly BotRun[]): void;
  clear(): void;
}

/** One line of stderr, written over in place. A pipe or a log gets nothing. */
export function createProgress(total: number): Progress {
  const write = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
  };
  return {
    show(finished) {
      const wins = finished.filter(({ won }) => won).length;
      write(`Run ${finished.length + 1} of ${total}, ${wins} won so far`);
    },
    clear: () => write(''),
  };
}
