import type { Command } from 'commander';
import { Refusal } from '../exit.ts';
import { interruptible } from '../interruptible.ts';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description("play a replay's commands again, and confirm its score")
    .argument('<file>', 'a replay file')
    .option('--json', 'print the verdict as JSON')
    .action(async (file: string, options: { json?: true }) => {
      const { verifyFile } = await interruptible(import('../replays/verify.ts'));
      const { isVerified, text, json } = verifyFile(file);
      console.log(options.json ? json : text);
      if (!isVerified) throw new Refusal();
    });
}
