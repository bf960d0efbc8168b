import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';

export function addScoresCommand(program: Command): void {
  const command = program
    .command('scores')
    .description('list the best results and the latest runs')
    .option('--json', 'print them as JSON');
  command.action(async ({ json }: { json?: true }) => {
    const { printScores } = await import('./report.ts');
    printScores(json ? 'json' : 'text', readDisplayOptions(command));
  });
}
