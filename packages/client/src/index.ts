// The game on any platform: the scene stack, the frame loop, runs, replays, co-op and Proofs.
export {
  describeCareer,
  type CareerDescription,
  type FeatDescription,
} from './career/describe-career.ts';
export { loadDailyTries } from './daily/track-tries.ts';
export { measureStreaks } from './daily/streaks.ts';
export type { CoopOptions } from './coop/coop-options.ts';
export type { ServingHost } from './coop/invited/serving-host.ts';
export { loadPlayerName } from './exports/player-name.ts';
export type {
  ClientHandle,
  Clipboard,
  CopyResult,
  Devices,
  Display,
  FileTransfer,
  LinkSharing,
  NamedFileReadResult,
  ExportFile,
  Platform,
  Speaker,
} from './platform.ts';
export { whyStartIsImpossible } from './replays/impossible-start.ts';
export { loadRunFile, loadStoredRun } from './replays/load-replay.ts';
export { REPLAY_SIMULATION } from './replays/replay-simulation.ts';
export { findBestRun, findRunByName, listStoredRunIds, toShortName } from './replays/run-names.ts';
export { tryLoadRun } from './replays/try-load-run.ts';
export { createViewerScene } from './replays/viewer-scene.ts';
export {
  CHOICE_PARSERS,
  createIdParser,
  createIntegerParser,
  whyChoiceDoesNotFit,
  whyDayIsTooEarly,
  whyPoolIsUnused,
  type Parser,
} from './runs/parse-choices.ts';
export { createSoloOptions, type SoloChoices } from './runs/run-options.ts';
export { createRefusalScene } from './scenes/message-scene.ts';
export type { FirstScene } from './scenes/scene-router.ts';
export { createServices, type Services } from './services.ts';
export { isSoundOn } from './sound-switch.ts';
export { startClient } from './start-client.ts';
