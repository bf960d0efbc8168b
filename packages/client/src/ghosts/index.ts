// Racing a recorded run. The client imports this on demand.
export { formatChoices } from '../runs/format-choices.ts';
export { findBestGhost } from './find-best.ts';
export { findConflict } from './find-conflict.ts';
export { hasOtherRules, readGhostOptions } from './ghost-options.ts';
export { createBestRaceScene, createRaceScene } from './race-offer-scene.ts';
export { loadSavedGhost } from './saved-ghost.ts';
