import { MIN_WINDOW } from '@void-gladiator/protocol';
import { Option, type Command } from 'commander';
import { parseSize, parseTime, sizeText } from '../arguments/clip.ts';
import { appearanceOf } from '../arguments/display.ts';
import { EXIT } from '../exit.ts';
import type { ExportOptions } from '../replays/export.ts';
import { interruptible } from '../interruptible.ts';

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write a replay as an asciicast v2 recording')
    .argument('<file>', 'a replay file')
    .requiredOption('--out <file>', 'the .cast file to write')
    .option('--from <time>', 'start here, such as 90 or 1:30', parseTime)
    .option('--to <time>', 'stop here', parseTime)
    .addOption(
      new Option('--size <size>', 'columns and rows')
        .argParser(parseSize)
        .default(MIN_WINDOW, sizeText(MIN_WINDOW)),
    );
  command.action(async (file: string, options: ExportOptions) => {
    if ((options.to ?? Infinity) <= (options.from ?? 0)) {
      command.error('error: --to must be later than --from.', { exitCode: EXIT.usage });
    }
    const { exportCast } = await interruptible(import('../replays/export.ts'));
    console.error(await exportCast(file, options, appearanceOf(command)));
  });
}
