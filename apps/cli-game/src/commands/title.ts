import type { Command } from 'commander';
import { readDisplayOptions } from '../options/display-options.ts';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { startGame } from '../terminal/start-game.ts';

/** With no command, the title opens. Add this last, or later commands would allow extra arguments too. */
export function addTitleCommand(program: Command): void {
  program.allowExcessArguments().action(async () => {
    const [unknown] = program.args;
    if (unknown !== undefined) {
      program.error(`error: unknown command '${unknown}'`, { exitCode: EXIT_CODES.usage });
    }
    await startGame(readDisplayOptions(program), { type: 'title' });
  });
}
