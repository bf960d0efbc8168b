import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { localPlayerEnv, test as base } from '@void-gladiator/integration/testing';
import { vi } from 'vitest';

const BYTES_PER_SECOND = 44100 * 2 * 2;
const WAIT = { timeout: 120_000, interval: 20 };

function requirePulseAudio() {
  if (['pulseaudio', 'parec'].some((program) => spawnSync(program, ['--version']).error)) {
    throw new Error('The sound tests need PulseAudio: apt-get install pulseaudio pulseaudio-utils');
  }
}

/** Starts a private PulseAudio server whose only device is a null sink, and listens to that. */
async function openNullSink() {
  requirePulseAudio();
  const folder = mkdtempSync(join(tmpdir(), 'void-gladiator-pulse-'));
  const socket = join(folder, 'socket');
  const env = { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder };
  const server = spawn(
    'pulseaudio',
    [
      ...['-n', '--daemonize=no', '--exit-idle-time=-1', '--disable-shm'],
      ...['-L', 'module-null-sink sink_name=ear'],
      ...['-L', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`],
    ],
    { env, stdio: 'ignore' },
  );
  await vi.waitUntil(() => existsSync(socket), WAIT);
  const recorder = spawn(
    'parec',
    ['-s', socket, '-d', 'ear.monitor', '--format=s16le', '--rate=44100', '--latency-msec=20'],
    { env, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const exits = [server, recorder].map((child) => once(child, 'exit'));
  let soundBytes = 0;
  let silentBytes = 0;
  recorder.stdout.on('data', (bytes) => {
    const isSilent = bytes.every((byte) => byte === 0);
    silentBytes = isSilent ? silentBytes + bytes.length : 0;
    if (!isSilent) soundBytes += bytes.length;
  });
  await vi.waitUntil(() => silentBytes > 0, WAIT);

  return {
    /** The environment in which the game plays into this sink. */
    env: localPlayerEnv(socket),
    hasHeardSound: () => soundBytes > 0,
    /** Waits until half a second more of sound has been recorded. */
    waitForSound() {
      const wanted = soundBytes + BYTES_PER_SECOND / 2;
      return vi.waitUntil(() => soundBytes >= wanted, WAIT);
    },
    /** Waits until two seconds more of unbroken silence have been recorded. */
    waitForSilence() {
      silentBytes = 0;
      return vi.waitUntil(() => silentBytes >= 2 * BYTES_PER_SECOND, WAIT);
    },
    /** From now on, opening the device or writing to it blocks. */
    freeze: () => server.kill('SIGSTOP'),
    async close() {
      for (const child of [server, recorder]) child.kill('SIGKILL');
      await Promise.all(exits);
      rmSync(folder, { recursive: true });
    },
  };
}

/** The `test` that has a `sandbox`, with a new `sink` for each test that asks for one. */
export const test = base.extend({
  async sink({}, use) {
    const sink = await openNullSink();
    await use(sink);
    await sink.close();
  },
});
