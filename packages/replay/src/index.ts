// The replay file format: recording, reading, verifying and playing back.
// The caller supplies the file's bytes and, to verify a replay, the simulation.
export { REPLAY_LIMITS } from './format.ts';
export { createReplayFileWriter, unpackReplayFile } from './gzip-file.ts';
export { parseReplayFile, parseReplayText, type Replay } from './parse-replay.ts';
export { createPlayhead, type Playhead } from './playback/playhead.ts';
export {
  createReplaySource,
  joinReplaySources,
  type ReplaySource,
} from './playback/replay-source.ts';
export { createReplayRecorder, type ReplayRecorder } from './recorder.ts';
export { ReplayError } from './replay-error.ts';
export { formatVerdict } from './verify/format-verdict.ts';
export { type ReplayVerdict, verifyReplay } from './verify/verify-replay.ts';
