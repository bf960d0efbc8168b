// Lets a test turn the game's sound on, with no way for it to reach real speakers. Linux only.
import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inject } from 'vitest';
import { ROOT } from './workspace.ts';

export const IS_LINUX = process.platform === 'linux';

export const SOUND_LIBRARY = '@audio/speaker';

export const findSoundLibrary = () => realpathSync(join(ROOT, 'node_modules', SOUND_LIBRARY));

/** The environment of a local player, whose only sound device is any PulseAudio server at `socket`. */
export const localPlayerEnv = (socket = '/dev/null/no-server') => ({
  SSH_CONNECTION: '',
  PULSE_SERVER: `unix:${socket}`,
  ALSA_CONFIG_PATH: '/dev/null',
  JACK_DEFAULT_SERVER: 'no-server',
});

/** Copies the bundle to where it finds the sound library. Returns the command that starts it. */
export function installWithSoundLibrary({ tempFolder }) {
  const folder = join(tempFolder, 'game');
  const link = join(folder, 'node_modules', SOUND_LIBRARY);
  cpSync(dirname(inject('bundle')), folder, { recursive: true });
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(findSoundLibrary(), link);
  return [process.execPath, join(folder, basename(inject('bundle')))];
}

function readProcessFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** A process that has ended has no command line, even before its exit is collected. */
export const isRunning = (pid) => readProcessFile(pid, 'cmdline') !== '';

export const listChildProcesses = (parentPid) =>
  readdirSync('/proc')
    .map(Number)
    .filter((pid) => readProcessFile(pid, 'status').includes(`\nPPid:\t${parentPid}\n`))
    .filter(isRunning);
