import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inject } from 'vitest';
import { ROOT } from './workspace.ts';

/** Only on Linux can a test turn sound on, and be sure that it reaches no real speakers. */
export const IS_LINUX = process.platform === 'linux';

export const SOUND_LIBRARY = '@audio/speaker';

export const findSoundLibrary = () => realpathSync(join(ROOT, 'node_modules', SOUND_LIBRARY));

/** Copies the bundle to where it finds the sound library. Returns the command that starts it. */
export function installWithSoundLibrary({ tempFolder }) {
  const folder = join(tempFolder, 'game');
  const link = join(folder, 'node_modules', SOUND_LIBRARY);
  cpSync(dirname(inject('bundle')), folder, { recursive: true });
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(findSoundLibrary(), link);
  return [process.execPath, join(folder, basename(inject('bundle')))];
}
