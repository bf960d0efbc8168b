// The arena's rules: plain state, the systems that step it, its View, and the scenes of a run.
export { createMatch, type LocalMatch } from './match.ts';
export { listMissingContent } from './checkpoint/restore.ts';
export { whyCheckpointIsUnreachable } from './checkpoint/reachability.ts';
export { createPlayerPredictor } from './prediction/player-predictor.ts';
export { RULES_ID } from './rules/rules-id.ts';

export { isPracticeRun, isResumableRun, countsForRecords } from './save-and-record-eligibility.ts';
export { createGameOverScene } from './scenes/game-over-scene.ts';
export type { CareerNews, GameOverData } from './scenes/game-over-summary.ts';
export { createRunScene } from './scenes/run-scene.ts';
export { createTitleScene, type DemoFight, type TitleEntry } from './scenes/title-scene.ts';
