import { hasTerminal } from '@void-gladiator/engine-loop/node';
import { CommandError } from '../errors-and-exit-codes.ts';
import { isDumbTerminal } from './detection/environment.ts';

/** Whether there is a terminal, and it can show a full-screen program. */
export const hasFullScreenTerminal = (): boolean => hasTerminal() && !isDumbTerminal(process.env);

/** Throws unless the terminal can show a full-screen program. With none, it throws `ifMissing`. */
export function requireFullScreenTerminal(ifMissing: string): void {
  if (!hasTerminal()) throw new CommandError(ifMissing);
  if (isDumbTerminal(process.env)) {
    throw new CommandError(
      `TERM is ${process.env.TERM}, which cannot show the game. Use another terminal, or set TERM to this one's name.`,
    );
  }
}
