import { whyPoolIsUnused, type SoloChoices } from '@void-gladiator/client';
import type { Command } from 'commander';
import { readDisplayOptions } from '../options/display-options.ts';
import { readRunOptions, rejectFault, toFlag, withRunOptions } from '../options/run-options.ts';
import { startGame } from '../terminal/start-game.ts';

export function addPlayCommand(program: Command): void {
  const command = withRunOptions(
    program.command('play').description('go straight into a run'),
  ).option(
    '--ghost <run>',
    'race a replay, with its seed and options: a file, last, best or a short name',
  );
  command.action(async ({ ghost, ...choices }: SoloChoices & { ghost?: string }) => {
    if (ghost !== undefined) {
      const { startRace } = await import('./race.ts');
      return startRace(command, ghost, choices);
    }
    const options = readRunOptions(command);
    rejectFault(command, whyPoolIsUnused(command.opts<SoloChoices>(), toFlag));
    await startGame(readDisplayOptions(command), { type: 'run', options });
  });
}
