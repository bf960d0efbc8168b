// What the sound tests and the speaker benchmark need from Linux. It does not import Vitest.
export { findMissingPulseAudio, localPlayerEnv, openNullSink, type NullSink } from './null-sink.ts';
export { isRunning, listChildProcesses, readCpuSeconds, type CpuSeconds } from './processes.ts';
