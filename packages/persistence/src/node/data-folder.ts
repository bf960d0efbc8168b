// The `env-paths` library gives the same folders, but imports `node:process`, which slows start-up.
import { homedir, platform } from 'node:os';
import { join, resolve } from 'node:path';

const FOLDER_NAME = 'void-gladiator';

/** Returns `VOID_GLADIATOR_HOME` if it is set, or else the system's usual folder for the game's data. */
export function findDataFolder(): string {
  return resolve(process.env.VOID_GLADIATOR_HOME || findDefaultFolder());
}

function findDefaultFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  switch (platform()) {
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', FOLDER_NAME);
    case 'win32':
      return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), FOLDER_NAME, 'Data');
    default:
      return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), FOLDER_NAME);
  }
}
