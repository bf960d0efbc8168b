import { createServices, createViewerScene, startClient } from '@void-gladiator/client';
import type { DisplayOptions } from '../../options/display-options.ts';
import { readRunArgument } from '../../options/replay-argument.ts';
import { requireFullScreenTerminal } from '../../terminal/require-terminal.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';

/** Shows the replay viewer, and exits when it closes. With no argument, it shows the latest run. */
export async function watchReplay(
  argument: string | undefined,
  { flags }: DisplayOptions,
): Promise<void> {
  const services = createServices(createTerminalPlatform(flags));
  const run = readRunArgument(argument);
  requireFullScreenTerminal(
    'the viewer needs a terminal. The export command writes a file instead.',
  );
  await startClient(services, { type: 'single', scene: createViewerScene(services, run) });
}
