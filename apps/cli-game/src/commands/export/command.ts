import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import { Option, type Command } from 'commander';
import { parseSize, parseTimeToFrames, formatSize } from './options.ts';
import { readDisplayOptions } from '../../options/display-options.ts';
import { EXIT_CODES } from '../../errors-and-exit-codes.ts';
import type { ExportOptions } from './export-replay.ts';

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write a replay as an asciicast v2 recording, or its sound as a WAV file')
    .argument('[file]', 'a replay file; without one, the latest run')
    .requiredOption('--out <file>', 'the .cast or .wav file to write')
    .option('--from <time>', 'start here, such as 90 or 1:30', parseTimeToFrames)
    .option('--to <time>', 'stop here', parseTimeToFrames)
    .addOption(
      new Option('--size <size>', 'columns and rows')
        .argParser(parseSize)
        .default(MIN_WINDOW_SIZE, formatSize(MIN_WINDOW_SIZE)),
    );
  command.action(async (file: string | undefined, options: ExportOptions) => {
    if ((options.to ?? Infinity) <= (options.from ?? 0)) {
      command.error('error: --to must be later than --from.', { exitCode: EXIT_CODES.usage });
    }
    const { exportReplay, rejectOutputName } = await import('./export-replay.ts');
    rejectOutputName(command, file, options.out);
    console.error(await exportReplay(file, options, readDisplayOptions(command)));
  });
}
