import type { Command } from 'commander';
import { appearanceOf } from '../arguments/display.ts';
import { EXIT } from '../exit.ts';

/** What happens with no command. Add it last: later commands would inherit its leniency. */
export function addTitleCommand(program: Command): void {
  program.allowExcessArguments().action(async () => {
    const [stray] = program.args;
    if (stray !== undefined) {
      program.error(`error: unknown command '${stray}'`, { exitCode: EXIT.usage });
    }
    const { startGame } = await import('../game/game.ts');
    startGame(appearanceOf(program), { type: 'show_title' });
  });
}
