import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addDisplayOptions } from './options/display-options.ts';
import { addCareerCommand } from './commands/career/command.ts';
import { addCodexCommand } from './commands/codex/command.ts';
import { addDoctorCommand } from './commands/doctor/command.ts';
import { addExportCommand } from './commands/export/command.ts';
import { addHostCommand } from './commands/host.ts';
import { addJoinCommand } from './commands/join.ts';
import { addLeaderboardCommand } from './commands/leaderboard/command.ts';
import { addPlayCommand } from './commands/play.ts';
import { addProofsCommand } from './commands/proofs/command.ts';
import { addReplayCommand } from './commands/replay/command.ts';
import { addReplaysCommand } from './commands/replays/command.ts';
import { addScoresCommand } from './commands/scores/command.ts';
import { addSimulateCommand } from './commands/simulate/command.ts';
import { addTitleCommand } from './commands/title.ts';
import { addVerifyCommand } from './commands/verify/command.ts';
import { addWebCommand } from './commands/web/command.ts';
import { escapeLines } from './output/escape-text.ts';
import { EXIT_CODES, CommandError, CheckFailed } from './errors-and-exit-codes.ts';

export { failOnUnwrittenOutput } from './output/unwritten-output.ts';

/** To keep the game's start-up short, the other commands import their work only when they are run. */
const COMMANDS = [
  addPlayCommand,
  addHostCommand,
  addJoinCommand,
  addProofsCommand,
  addWebCommand,
  addScoresCommand,
  addCareerCommand,
  addCodexCommand,
  addReplaysCommand,
  addReplayCommand,
  addVerifyCommand,
  addExportCommand,
  addLeaderboardCommand,
  addDoctorCommand,
  addSimulateCommand,
  addTitleCommand,
];

function createProgram(): Command {
  const program = new Command('void-gladiator')
    .description(
      'A real-time arena shooter for the terminal. With no command, it opens the title screen.',
    )
    .version(manifest.version)
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    // Commander quotes a bad argument as it was given.
    .configureOutput({ outputError: (text, write) => write(escapeLines(text)) })
    .showHelpAfterError('The help command shows the usage.')
    .exitOverride();
  addDisplayOptions(program);
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}

/** Returns the exit code. A command that opens the terminal keeps running after this returns. */
export async function runProgram(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return EXIT_CODES.success;
  } catch (error) {
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? EXIT_CODES.success : EXIT_CODES.usage;
    if (error instanceof CheckFailed) return EXIT_CODES.failure;
    if (!(error instanceof CommandError)) throw error;
    console.error(`error: ${error.message}`);
    return EXIT_CODES.failure;
  }
}
