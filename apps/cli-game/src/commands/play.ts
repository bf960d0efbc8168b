import type { Command } from 'commander';
import { appearanceOf } from '../arguments/display.ts';
import { runOrderOf, withRunOptions } from '../arguments/run.ts';

export function addPlayCommand(program: Command): void {
  const command = withRunOptions(program.command('play').description('go straight into a run'));
  command.action(async () => {
    const { startGame } = await import('../game/game.ts');
    startGame(appearanceOf(command), { type: 'start_run', options: runOrderOf(command) });
  });
}
