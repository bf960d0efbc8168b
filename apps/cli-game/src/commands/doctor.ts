import type { Command } from 'commander';
import { appearanceOf } from '../arguments/display.ts';

export function addDoctorCommand(program: Command): void {
  const command = program
    .command('doctor')
    .description('test the keys, and report on this terminal and the stored data');
  command.action(async () => {
    const { runDoctor } = await import('../doctor/doctor.ts');
    runDoctor(appearanceOf(command));
  });
}
