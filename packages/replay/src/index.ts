// Replays: writing one, reading one, and checking one. Files, gzip and the simulation are handed in.
export { REPLAY_LIMITS } from './format.ts';
export type { Mark } from './marks.ts';
export { readReplay, type Replay } from './read.ts';
export { createRecorder } from './record.ts';
export { verdictText } from './verdict-text.ts';
export { verifyReplay } from './verify.ts';
