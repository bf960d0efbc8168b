// Keeps adding to WITNESS_FILE two times on the game's clock: `playedMs` since the first
// write to the terminal, and `fullMs` for which the terminal has been refusing every byte.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isatty } from 'node:tty';

// The clock leaves out time in which the process did not run. So a busy machine costs no tick,
// and a game that blocks on the terminal stops the clock.
const MAX_GAP_MS = 20;
const BEAT_MS = 10;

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
    const taken = writeSync(fd, ...rest);
    fullSinceMs = null;
    return taken;
  } catch (error) {
    if (error.code === 'EAGAIN') fullSinceMs ??= performance.now();
    throw error;
  }
};
syncBuiltinESMExports();

const log = fs.openSync(process.env.WITNESS_FILE, 'a');

function note() {
  const nowMs = performance.now();
  const times = { playedMs: nowMs - (startMs ?? nowMs), fullMs: nowMs - (fullSinceMs ?? nowMs) };
  writeSync(log, `${JSON.stringify(times)}\n`);
}

setInterval(note, BEAT_MS).unref();
