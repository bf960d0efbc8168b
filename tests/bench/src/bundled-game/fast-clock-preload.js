// Preloaded into the game to play an hour quickly. Timers fire at once and move the clock ahead,
// and the terminal refuses most writes, so the game draws only one frame in twelve ticks.
// Only time in which the game draws is counted, so that the hour is not spent waiting in a menu.
// At minutes 15 and 60, a memory sample is appended to MEMORY_FILE. The process then exits.
import fs from 'node:fs';
import { isatty } from 'node:tty';
import { syncBuiltinESMExports } from 'node:module';

/** Each jump is four ticks, the maximum that the game catches up on in one frame. */
const JUMP_MS = 4000 / 30;
const JUMPS_PER_FRAME = 3;
const MINUTE_MS = 60_000;
const minutesToSample = [15, 60];

const { writeSync } = fs;
let jumps = 0;
let drawnMs = 0;
let hasDrawn = false;

performance.now = () => jumps * JUMP_MS + process.uptime() * 1000;

fs.writeSync = (fd, ...rest) => {
  if (!isatty(fd) || minutesToSample.length === 0) return writeSync(fd, ...rest);
  hasDrawn = true;
  return jumps % JUMPS_PER_FRAME === 0 ? writeSync(fd, ...rest) : 0;
};
syncBuiltinESMExports();

function writeMemorySample(minute) {
  globalThis.gc();
  const { rss, heapUsed, arrayBuffers } = process.memoryUsage();
  const sample = { minute, residentBytes: rss, liveBytes: heapUsed + arrayBuffers };
  fs.appendFileSync(process.env.MEMORY_FILE, `${JSON.stringify(sample)}\n`);
}

function jump() {
  jumps++;
  if (hasDrawn) drawnMs += JUMP_MS;
  hasDrawn = false;
  if (drawnMs >= minutesToSample[0] * MINUTE_MS) writeMemorySample(minutesToSample.shift());
  if (minutesToSample.length === 0) process.exit(0);
}

const realSetTimeout = setTimeout;

globalThis.setTimeout = (call, delayMs, ...args) => {
  const next = setImmediate(() => {
    jump();
    call(...args);
  });
  return {
    // A timer that does not hold the process open is not the game's loop, and keeps real time.
    unref() {
      clearImmediate(next);
      return realSetTimeout(call, delayMs, ...args).unref();
    },
  };
};
