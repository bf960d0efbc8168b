// The game loop's fixed tick. The system clock and the terminal session are in the `./node` entry.
export { createScaledClock } from './scaled-clock.ts';
export { startTicker, type Ticker } from './ticker.ts';
