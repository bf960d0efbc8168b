// The baseline for key latency: the least that a 30 Hz program on a terminal can do. On the first
// tick after a key arrives, it writes one frame of 80×24 characters.
import { writeSync } from 'node:fs';

const TICK_MS = 1000 / 30;
const FRAME = `\x1b[?2026h\x1b[H${'#'.repeat(80 * 24)}\x1b[?2026l`;

const startMs = performance.now();
// The first frame needs no key: it tells the benchmark that this program is ready.
let shouldDraw = true;
process.stdin.setRawMode(true).on('data', () => (shouldDraw = true));

function tick() {
  if (shouldDraw) writeSync(1, FRAME);
  shouldDraw = false;
  setTimeout(tick, Math.ceil(TICK_MS - ((performance.now() - startMs) % TICK_MS)));
}
tick();
