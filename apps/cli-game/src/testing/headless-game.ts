import { createServices } from '@void-gladiator/client';
import { createTerminalPlatform } from '../terminal/terminal-platform.ts';

/** The client's services on a real data folder, with no terminal. */
export const openHeadlessGame = (folder) => createServices(createTerminalPlatform({}, folder));

/** Stands still until the run's summary passes the test. */
export function standUntil(match, isDone) {
  for (let tick = 0; !isDone(match.summary()); tick++) {
    if (tick > 30_000) throw new Error(`Never reached ${isDone}`);
    match.advance([]);
  }
  return match;
}
