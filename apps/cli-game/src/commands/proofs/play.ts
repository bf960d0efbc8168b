import type { DisplayOptions } from '../../options/display-options.ts';
import { startGame } from '../../terminal/start-game.ts';
import { readPackArgument } from './pack-argument.ts';

/** Opens Proofs at the Index, or at a proof of the given pack. */
export function playProofs(display: DisplayOptions, fileOrCode: string | undefined): Promise<void> {
  const pack = fileOrCode === undefined ? null : readPackArgument(fileOrCode);
  return startGame(display, { type: 'proofs', pack });
}
