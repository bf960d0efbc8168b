import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';

export function addReplaysCommand(program: Command): void {
  const command = program
    .command('replays')
    .description('list the runs that have a replay, with the names that other commands take')
    .option('--json', 'print them as JSON');
  command.action(async ({ json }: { json?: true }) => {
    const { printReplays } = await import('./report.ts');
    printReplays(json ? 'json' : 'text', readDisplayOptions(command));
  });
}
