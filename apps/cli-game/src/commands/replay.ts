import type { Command } from 'commander';
import { appearanceOf } from '../arguments/display.ts';

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('watch a replay')
    .argument('[file]', 'a replay file; without one, the latest run');
  command.action(async (file: string | undefined) => {
    const { watchReplay } = await import('../replays/watch.ts');
    watchReplay(file, appearanceOf(command));
  });
}
