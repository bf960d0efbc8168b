import type { Command } from 'commander';
import { CheckFailed } from '../../errors-and-exit-codes.ts';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description("play a replay's commands again, and confirm its score")
    .argument(
      '[run]',
      'a replay file, last, best, or a name from replays; without one, the latest run',
    )
    .option('--json', 'print the verdict as JSON')
    .action(async (file: string | undefined, options: { json?: true }) => {
      const { verifyFile } = await import('./verify-file.ts');
      const { isVerified, text, json } = verifyFile(file);
      console.log(options.json ? json : text);
      if (!isVerified) throw new CheckFailed();
    });
}
