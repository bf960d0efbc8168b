// The replay file format: recording, reading, verifying and playing back.
// The caller supplies the file's bytes and, to verify a replay, the simulation.
export { REPLAY_LIMITS } from './format.ts';
export { createReplayCompressor, IS_A_PAGE } from './gzip-file.ts';
export { parseReplayFile, parseReplayText, type Replay } from './parse-replay.ts';
export { createPlayhead } from './playback/playhead.ts';
export { createRunSource, type ReplaySource } from './playback/replay-source.ts';
export { createReplayRecorder } from './recorder.ts';
export { ReplayError } from './replay-error.ts';
export { generateRunFile } from './run-file/generate-run-file.ts';
export { parseRunFile, parseRunText, type RecordedRun } from './run-file/parse-run-file.ts';
export { formatRunVerdict, formatVerdict } from './verify/format-verdict.ts';
export { verifyReplay, type ReplaySimulation } from './verify/verify-replay.ts';
export {
  checkSittings,
  continuesFrom,
  judgeRun,
  verifyRun,
  type CheckedSitting,
  type RunVerdict,
} from './verify/verify-run.ts';
