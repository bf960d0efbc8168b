import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';

export function addDoctorCommand(program: Command): void {
  const command = program
    .command('doctor')
    .description('test the keys, and report on this terminal, the sound and the stored data');
  command.action(async () => {
    const { runDoctor } = await import('./run-doctor.ts');
    await runDoctor(readDisplayOptions(command));
  });
}
