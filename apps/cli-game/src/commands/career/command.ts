import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';

export function addCareerCommand(program: Command): void {
  const command = program
    .command('career')
    .description('list your feats, open ranks and lifetime figures')
    .option('--json', 'print them as JSON');
  command.action(async ({ json }: { json?: true }) => {
    const { printCareer } = await import('./report.ts');
    printCareer(json ? 'json' : 'text', readDisplayOptions(command));
  });
}
