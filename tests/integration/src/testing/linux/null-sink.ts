import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const POLL_MS = 20;
const FORMAT = ['format=s16le', 'rate=44100', 'channels=2'];

/**
 * The environment of a local player whose only sound device is any PulseAudio server at `socket`.
 * ALSA and JACK are shut off, so that the game cannot reach real speakers.
 */
export const localPlayerEnv = (socket = '/dev/null/no-server'): Record<string, string> => ({
  SSH_CONNECTION: '',
  PULSE_SERVER: `unix:${socket}`,
  ALSA_CONFIG_PATH: '/dev/null',
  JACK_DEFAULT_SERVER: 'no-server',
});

/** Says what to install, or returns `null` if a null sink can be opened. */
export const findMissingPulseAudio = (): string | null =>
  process.platform !== 'linux' ||
  ['pulseaudio', 'parec'].some((program) => spawnSync(program, ['--version']).error)
    ? 'needs Linux with PulseAudio: apt-get install pulseaudio pulseaudio-utils'
    : null;

export interface NullSink {
  /** The environment in which the game plays into this sink. */
  env: Record<string, string>;
  /** From now on, opening the device or writing to it blocks. */
  freeze(): void;
  close(): Promise<void>;
}

/** Starts a private PulseAudio server with a null sink, and records that as 16-bit stereo. */
export async function openNullSink(onRecorded: (bytes: Buffer) => void): Promise<NullSink> {
  const missing = findMissingPulseAudio();
  if (missing) throw new Error(`Recording the game ${missing}`);
  const folder = mkdtempSync(join(tmpdir(), 'void-gladiator-pulse-'));
  const socket = join(folder, 'socket');
  const env = { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder };
  const server = spawn(
    'pulseaudio',
    [
      ...['-n', '--daemonize=no', '--exit-idle-time=-1'],
      ...['-L', `module-null-sink sink_name=ear ${FORMAT.join(' ')}`],
      ...['-L', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`],
    ],
    { env, stdio: 'ignore' },
  );
  while (!existsSync(socket)) {
    if (server.exitCode !== null) throw new Error(`pulseaudio exited with ${server.exitCode}`);
    await delay(POLL_MS);
  }
  const recorder = spawn(
    'parec',
    ['-s', socket, '-d', 'ear.monitor', '--latency-msec=10', ...FORMAT.map((each) => `--${each}`)],
    { env, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const exits = [server, recorder].map((child) => once(child, 'exit'));
  await once(recorder.stdout.on('data', onRecorded), 'data');

  return {
    env: localPlayerEnv(socket),
    freeze: () => void server.kill('SIGSTOP'),
    async close() {
      for (const child of [server, recorder]) child.kill('SIGKILL');
      await Promise.all(exits);
      rmSync(folder, { recursive: true });
    },
  };
}
