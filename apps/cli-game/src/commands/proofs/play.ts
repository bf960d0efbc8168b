import { CommandError } from '../../errors-and-exit-codes.ts';
import type { DisplayOptions } from '../../options/display-options.ts';
import { startGame } from '../../terminal/start-game.ts';
import type { PackArgument } from './options.ts';
import { readPackArgument, STDIN_ARGUMENT } from './pack-argument.ts';

/** Opens Proofs at the Index, or at a proof of the given pack. */
export async function playProofs(
  display: DisplayOptions,
  argument: PackArgument | null,
): Promise<void> {
  if (argument?.text === STDIN_ARGUMENT) {
    throw new CommandError(
      'playing needs standard input for its keys. Use "proofs import -" first.',
    );
  }
  const pack = argument && (await readPackArgument(argument));
  return startGame(display, { type: 'proofs', pack });
}
