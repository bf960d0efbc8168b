// A replay, or a part of one, as a file that other programs can play.
export { generateClipFrames, type Clip, type ClipRange } from './clip.ts';
export type { ExportStep } from './export-step.ts';
export { BEST_CLIP_FRAMES, generateGif } from './gif/generate-gif.ts';
export { generatePage } from './page/generate-page.ts';
export type { ReplayPlayer } from './page/replay-player.ts';
export { generateWav } from './wav.ts';
