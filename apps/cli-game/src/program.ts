import { Command, CommanderError } from 'commander';
// eslint-disable-next-line @nx/enforce-module-boundaries -- the root manifest is what is released.
import manifest from '../../../package.json' with { type: 'json' };
import { addDisplayOptions } from './arguments/display.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addExportCommand } from './commands/export.ts';
import { addHostCommand } from './commands/host.ts';
import { addJoinCommand } from './commands/join.ts';
import { addPlayCommand } from './commands/play.ts';
import { addProofsCommand } from './commands/proofs.ts';
import { addReplayCommand } from './commands/replay.ts';
import { addScoresCommand } from './commands/scores.ts';
import { addSimulateCommand } from './commands/simulate.ts';
import { addTitleCommand } from './commands/title.ts';
import { addVerifyCommand } from './commands/verify.ts';
import { EXIT, Failure, Refusal } from './exit.ts';

/** Each declares its arguments at once, and imports what does the work only when it is chosen. */
const COMMANDS = [
  addPlayCommand,
  addHostCommand,
  addJoinCommand,
  addProofsCommand,
  addScoresCommand,
  addReplayCommand,
  addVerifyCommand,
  addExportCommand,
  addDoctorCommand,
  addSimulateCommand,
  addTitleCommand,
];

function createProgram(): Command {
  const program = new Command(manifest.name)
    .description(`${manifest.description}. With no command, it opens the title screen.`)
    .version(manifest.version)
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('The help command shows the usage.')
    .exitOverride();
  addDisplayOptions(program);
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}

/** Gives the exit code. A command that opens the terminal goes on running after this returns. */
export async function runProgram(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return EXIT.success;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
    if (error instanceof Refusal) return EXIT.failure;
    if (!(error instanceof Failure)) throw error;
    console.error(`error: ${error.message}`);
    return EXIT.failure;
  }
}
