import { createServices, startClient } from '@void-gladiator/client';
import { hasTerminal } from '@void-gladiator/engine-loop/node';
import { createReplayViewerScene } from '@void-gladiator/menus';
import { createReplaySource } from '@void-gladiator/replay';
import { CommandError } from '../../errors-and-exit-codes.ts';
import type { DisplayOptions } from '../../options/display-options.ts';
import { readLatestReplay, readReplayArgument } from '../../options/replay-argument.ts';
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
  if (!hasTerminal()) {
    throw new CommandError(
      'the viewer needs a terminal. The export command writes a file instead.',
    );
  }
  await startClient(services, { type: 'single', scene: createReplayViewerScene(source) });
}
