// A tiny full-screen program for the terminal session's tests. It logs each event to the file named
// by its argument.
import { appendFileSync } from 'node:fs';
import { startTicker } from '../../index.ts';
import { openTerminalSession, systemClock } from '../index.ts';

const log = (line) => appendFileSync(process.argv[2], `${line}\n`);
let frame = new Uint8Array(0);
let skipped = 0;

const keys = {
  q: () => session.close(),
  x: () => process.exit(3),
  z: () => session.suspend(),
  m: () => session.setMouse(true),
  f: () => (frame = Buffer.from('\x1b[H─────'.repeat(20_000))),
  r: () => void Promise.reject(new Error('boom')),
  t: () => {
    throw new Error('boom');
  },
};

const session = openTerminalSession({
  onInput(text) {
    log(`input ${text}`);
    keys[text]?.();
  },
  onResize: () => log(`size ${session.size().columns}x${session.size().rows}`),
  onResume: () => log('resume'),
  onExit() {
    ticker.stop();
    log(`exit raw=${process.stdin.isRaw}`);
  },
});

const ticker = startTicker(
  {
    ticksPerSecond: 30,
    tick: () => ++skipped === 10 && log('skipping frames'),
    frame: () =>
      session.flush(() => {
        skipped = 0;
        return frame;
      }),
  },
  systemClock,
);
log(`ready ${process.pid}`);
