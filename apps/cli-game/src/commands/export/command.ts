import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { formatSize, parseSize, parseTimeToFrames, type ExportOptions } from './options.ts';
import { readDisplayOptions } from '../../options/display-options.ts';
import { parseName } from '../../options/player-options.ts';
import { EXIT_CODES } from '../../errors-and-exit-codes.ts';

const FORMATS_HELP = `
The ending of --out chooses the format:
  .gif    an animation; without --from, the run's best ten seconds
  .html   one page that plays the whole run, offline
  .wav    the sound
  .vgr    the whole run, for a friend's replay, ghost or leaderboard
  .cast   an asciicast v2 recording, as for any other name`;

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write a run as a GIF, a page, a WAV file, a replay file or an asciicast')
    .argument(
      '[run]',
      'a replay file, last, best, or a name from replays; without one, the latest run',
    )
    .requiredOption('--out <file>', 'the file to write')
    .option('--from <time>', 'start here, such as 90 or 1:30', parseTimeToFrames)
    .option('--to <time>', 'stop here', parseTimeToFrames)
    .option('--name <text>', "the player's name in a .vgr or .html file", parseName)
    .option(
      '--size <size>',
      `an asciicast's columns and rows (default: ${formatSize(MIN_WINDOW_SIZE)})`,
      parseSize,
    )
    .addHelpText('after', FORMATS_HELP);
  command.action(async (run: string | undefined, options: ExportOptions) => {
    const display = readDisplayOptions(command);
    const { findUsageError } = await import('./usage-errors.ts');
    const problem = findUsageError(options, display);
    if (problem !== null) command.error(`error: ${problem}`, { exitCode: EXIT_CODES.usage });
    const { exportRun } = await import('./export-run.ts');
    console.error(await exportRun(run, options, display));
  });
}
