// A tiny full-screen program. It notes what happens to it in the file named by its argument.
import { appendFileSync } from 'node:fs';
import { openTerminalSession, startTicker } from '../index.ts';

const note = (line) => appendFileSync(process.argv[2], `${line}\n`);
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
    note(`input ${text}`);
    keys[text]?.();
  },
  onResize: () => note(`size ${session.size().columns}x${session.size().rows}`),
  onResume: () => note('resume'),
  onExit() {
    ticker.stop();
    note(`exit raw=${process.stdin.isRaw}`);
  },
});

const ticker = startTicker({
  ticksPerSecond: 30,
  tick: () => ++skipped === 10 && note('skipping frames'),
  frame: () =>
    session.flush(() => {
      skipped = 0;
      return frame;
    }),
});
note(`ready ${process.pid}`);
