import { setFlagsFromString } from 'node:v8';
import {
  createServices,
  startClient,
  type FirstScene,
  type Platform,
  type Services,
} from '@void-gladiator/client';
import type { DisplayOptions } from '../options/display-options.ts';
import { requireFullScreenTerminal } from './require-terminal.ts';
import { createTerminalPlatform } from './terminal-platform.ts';

/**
 * V8 keeps doubling its space for new objects while a game runs, though nearly all of them last only
 * a frame. See docs/performance.md for the memory that this saves.
 */
const stopNewSpaceGrowing = (): void => setFlagsFromString('--semi-space-growth-factor=1');

/** What `--no-page` and `--bind` change. They still apply if the player hosts again from the title. */
export type NetworkOverrides = Pick<Platform, 'network' | 'bindAddress'>;

/** Starts the client on this terminal. It keeps running after the promise resolves. */
export async function startGame(
  { flags }: DisplayOptions,
  firstScene: FirstScene | ((services: Services) => FirstScene),
  overrides: NetworkOverrides = {},
): Promise<void> {
  requireFullScreenTerminal('the game needs a terminal. Run it with no pipe and no redirection.');
  stopNewSpaceGrowing();
  const services = createServices({ ...createTerminalPlatform(flags), ...overrides });
  await startClient(services, typeof firstScene === 'function' ? firstScene(services) : firstScene);
}
