// Preloaded into the game: its clock jumps ahead instead of waiting, and its terminal seems
// slow, so that it skips most frames. Twelve ticks pass for each frame that it draws.
// Only time in which it draws counts, so that the hour is not spent waiting in a menu.
// At two moments it collects garbage and adds a line to MEMORY_FILE; after the second, it exits.
import fs from 'node:fs';
import { isatty } from 'node:tty';
import { syncBuiltinESMExports } from 'node:module';

/** Four ticks: the most that the game will catch up on. */
const JUMP_MS = 4000 / 30;
const JUMPS_A_FRAME = 3;
const MINUTE_MS = 60_000;
const minutesToNote = [15, 60];

const { writeSync } = fs;
let jumps = 0;
let drawnMs = 0;
let hasDrawn = false;

performance.now = () => jumps * JUMP_MS + process.uptime() * 1000;

fs.writeSync = (fd, ...rest) => {
  if (!isatty(fd) || minutesToNote.length === 0) return writeSync(fd, ...rest);
  hasDrawn = true;
  return jumps % JUMPS_A_FRAME === 0 ? writeSync(fd, ...rest) : 0;
};
syncBuiltinESMExports();

function note(minute) {
  globalThis.gc();
  const { rss, heapUsed, arrayBuffers } = process.memoryUsage();
  const sample = { minute, residentBytes: rss, liveBytes: heapUsed + arrayBuffers };
  fs.appendFileSync(process.env.MEMORY_FILE, `${JSON.stringify(sample)}\n`);
}

function jump() {
  jumps++;
  if (hasDrawn) drawnMs += JUMP_MS;
  hasDrawn = false;
  if (drawnMs >= minutesToNote[0] * MINUTE_MS) note(minutesToNote.shift());
  if (minutesToNote.length === 0) process.exit(0);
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
