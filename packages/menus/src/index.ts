// The screens that open over the title or a paused run.
export { createSettingsScene } from './settings/settings-scene.ts';
export { createHelpScene } from './help/scene.ts';
export { contestNames, endText } from './records/names.ts';
export { createRecordsScene } from './records/scene.ts';
export { replayFrame } from './replay/frame.ts';
export { createNoReplayScene } from './replay/no-replay.ts';
export { joinReels, type Reel } from './replay/reel.ts';
export { createReplayScene } from './replay/scene.ts';
