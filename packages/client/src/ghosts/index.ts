// Racing a recorded run. The client imports this on demand.
export { findConflict, toChoiceTexts } from './choice-texts.ts';
export { findBestGhost } from './find-best.ts';
export { hasOtherRules, readGhostOptions } from './ghost-options.ts';
export { createBestRaceScene, createRaceScene } from './race-offer-scene.ts';
export { loadSavedGhost } from './saved-ghost.ts';
