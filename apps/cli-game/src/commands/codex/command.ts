import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';

export function addCodexCommand(program: Command): void {
  const command = program
    .command('codex')
    .description('list the gladiators, bosses, schools, upgrades and feats')
    .option('--json', 'print them as JSON');
  command.action(async ({ json }: { json?: true }) => {
    const { printCodex } = await import('./report.ts');
    printCodex(json ? 'json' : 'text', readDisplayOptions(command));
  });
}
