// A preload that keeps appending a line of JSON to STALL_TIMES_FILE. `playedMs` is the time since
// the game first wrote to the terminal, and `fullMs` is how long its buffer has been full.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isatty } from 'node:tty';

// The game's clock is replaced by one that skips any longer gap in which the process did not run.
// A busy machine then costs no tick, and a game that blocks on the terminal stops the clock.
const MAX_GAP_MS = 20;
const LOG_INTERVAL_MS = 10;

const { writeSync } = fs;
const realNow = performance.now.bind(performance);
let lastRealMs = realNow();
let clockMs = 0;
let startMs = null;
let fullSinceMs = null;

performance.now = () => {
  const realMs = realNow();
  clockMs += Math.min(realMs - lastRealMs, MAX_GAP_MS);
  lastRealMs = realMs;
  return clockMs;
};

fs.writeSync = (fd, ...rest) => {
  if (!isatty(fd)) return writeSync(fd, ...rest);
  startMs ??= performance.now();
  try {
    const written = writeSync(fd, ...rest);
    fullSinceMs = null;
    return written;
  } catch (error) {
    if (error.code === 'EAGAIN') fullSinceMs ??= performance.now();
    throw error;
  }
};
syncBuiltinESMExports();

const log = fs.openSync(process.env.STALL_TIMES_FILE, 'a');

function logTimes() {
  const nowMs = performance.now();
  const times = { playedMs: nowMs - (startMs ?? nowMs), fullMs: nowMs - (fullSinceMs ?? nowMs) };
  writeSync(log, `${JSON.stringify(times)}\n`);
}

setInterval(logTimes, LOG_INTERVAL_MS).unref();
