import { createServices, startClient } from '@void-gladiator/client';
import { createReplayViewerScene } from '@void-gladiator/menus';
import { createReplaySource } from '@void-gladiator/replay';
import type { DisplayOptions } from '../../options/display-options.ts';
import { readLatestReplay, readReplayArgument } from '../../options/replay-argument.ts';
import { requireFullScreenTerminal } from '../../terminal/require-terminal.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';

/** Shows the replay viewer, and exits when it closes. With no file, it shows the latest run. */
export async function watchReplay(
  file: string | undefined,
  { flags }: DisplayOptions,
): Promise<void> {
  const services = createServices(createTerminalPlatform(flags));
  const source =
    file === undefined
      ? readLatestReplay(services.store)
      : createReplaySource(readReplayArgument(file));
  requireFullScreenTerminal(
    'the viewer needs a terminal. The export command writes a file instead.',
  );
  await startClient(services, { type: 'single', scene: createReplayViewerScene(source) });
}
