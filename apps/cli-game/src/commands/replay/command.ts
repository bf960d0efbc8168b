import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('watch a replay')
    .argument(
      '[run]',
      'a replay file, last, best, or a name from replays; without one, the latest run',
    );
  command.action(async (file: string | undefined) => {
    const { watchReplay } = await import('./watch-replay.ts');
    await watchReplay(file, readDisplayOptions(command));
  });
}
