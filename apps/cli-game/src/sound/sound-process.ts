// The program that mixes and plays the game's sound. It is a process of its own because sound
// drivers print on stderr, and may block or crash.
import { Worker } from 'node:worker_threads';
import type { WriteFn } from '@audio/speaker';
import { createMixer, SAMPLES_PER_TICK } from '@void-gladiator/audio';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { MAX_FAVOUR } from '@void-gladiator/protocol';
import {
  CANNOT_PLAY_CODES,
  PROBE_ARGUMENT,
  type CreditMessage,
  type PlayMessage,
} from './messages.ts';
import { openDevice } from './open-device.ts';

/** A third of a tick, for each channel. A new cue waits for at most one block to be mixed. */
const BLOCK_SAMPLES = SAMPLES_PER_TICK / 3;
/** Enough for the ticks that the game catches up on at once. Any more would be heard late. */
const MAX_QUEUED_MESSAGES = 8;
/** Sound pauses when the game has sent nothing for this long, as after SIGSTOP. */
const GAME_TIMEOUT_MS = 1000;
const PARENT_CHECK_MS = 200;
const WARM_UP_TICKS = 3;

/**
 * Kills this process once the game is gone. It checks on a thread, since opening a device can block
 * the main one, and it uses SIGKILL, since a normal exit waits for the device.
 */
function endWithGame(gamePid: number): void {
  const check = `process.ppid === ${gamePid} || process.kill(process.pid, 'SIGKILL')`;
  new Worker(`setInterval(() => ${check}, ${PARENT_CHECK_MS})`, {
    eval: true,
    execArgv: [],
  }).unref();
}

/** Until Node has compiled the mixer, a block can take longer to mix than to play, and leave a gap. */
function warmUpMixer(): void {
  const mixer = createMixer(SOUNDS);
  mixer.apply({ cues: [], music: SOUNDS.defaultMusic, favour: MAX_FAVOUR });
  mixer.render(new Int16Array(2 * SAMPLES_PER_TICK * WARM_UP_TICKS));
}

/** The device asks for each block as it needs it, so the delay cannot grow. */
function playMessages(write: WriteFn): void {
  const mixer = createMixer(SOUNDS);
  const block = new Int16Array(2 * BLOCK_SAMPLES);
  const bytes = Buffer.from(block.buffer);
  let pauseAtMs = 0;
  let isWriting = false;

  function writeBlock(): void {
    isWriting = performance.now() < pauseAtMs;
    if (!isWriting) return;
    mixer.render(block);
    write(bytes, writeBlock);
  }

  const grant = (credit: number): void => void process.send?.({ credit } satisfies CreditMessage);

  process.on('message', ({ update, volumes }: PlayMessage) => {
    mixer.setVolumes(volumes);
    mixer.apply(update);
    pauseAtMs = performance.now() + GAME_TIMEOUT_MS;
    if (!isWriting) writeBlock();
    grant(1);
  });
  // Ctrl-Z reaches the game's whole process group. This process pauses until the next message, and
  // keeps running, so that it still ends if the stopped game is killed.
  process.on('SIGTSTP', () => (pauseAtMs = 0));
  grant(MAX_QUEUED_MESSAGES);
}

const [gamePid, mode] = process.argv.slice(2);
endWithGame(Number(gamePid));
// Until `playMessages` has its own listener, this one keeps Ctrl-Z from stopping the process.
process.on('SIGTSTP', () => {});
const device = await openDevice();
if (typeof device === 'string') process.exit(CANNOT_PLAY_CODES[device]);
if (mode === PROBE_ARGUMENT) process.exit(0);
warmUpMixer();
playMessages(device);
