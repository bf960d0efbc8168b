import { createServices, startClient, type FirstScene } from '@void-gladiator/client';
import type { DisplayOptions } from '../options/display-options.ts';
import { requireFullScreenTerminal } from './require-terminal.ts';
import { createTerminalPlatform } from './terminal-platform.ts';

/** Starts the client on this terminal. It keeps running after the promise resolves. */
export async function startGame({ flags }: DisplayOptions, firstScene: FirstScene): Promise<void> {
  requireFullScreenTerminal('the game needs a terminal. Run it with no pipe and no redirection.');
  await startClient(createServices(createTerminalPlatform(flags)), firstScene);
}
