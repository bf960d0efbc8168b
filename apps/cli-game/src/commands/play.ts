import type { Command } from 'commander';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { readDisplayOptions } from '../options/display-options.ts';
import { readRunOptions, withRunOptions } from '../options/run-options.ts';
import { startGame } from '../terminal/start-game.ts';

export function addPlayCommand(program: Command): void {
  const command = withRunOptions(program.command('play').description('go straight into a run'));
  command.action(async () => {
    const options = readRunOptions(command);
    if (options.seed === null && command.getOptionValueSource('pool') === 'cli')
      command.error(
        'error: --pool needs --seed. A run without a seed has the cards of your career.',
        { exitCode: EXIT_CODES.usage },
      );
    await startGame(readDisplayOptions(command), { type: 'run', options });
  });
}
