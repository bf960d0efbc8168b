// Speeds up the game's clock, so that a whole run takes seconds.
const SPEED = 10;

const realNow = performance.now.bind(performance);
const realSetTimeout = setTimeout;

performance.now = () => realNow() * SPEED;
globalThis.setTimeout = (call, delayMs = 0, ...args) =>
  realSetTimeout(call, delayMs / SPEED, ...args);
