// A replay, or a part of one, as a file that other programs can play.
export { generateClipFrames, type Clip } from './clip.ts';
export type { ExportStep } from './export-step.ts';
export { createWavHeader, generateWavSamples, MAX_WAV_FRAMES, WAV_HEADER_BYTES } from './wav.ts';
