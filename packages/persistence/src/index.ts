// What the game keeps between launches: where it goes, its versioned files, and the records.
// Every call is synchronous, so it can be made while the process exits, and none throws.
export { dataFolder } from './data-folder.ts';
export type { Best, Records, RunRecord } from './records.ts';
export type { RepeatTiming } from './repeat-timing.ts';
export { openStore, type Store } from './store.ts';
export { unpackReplayFile } from './replay-file.ts';
