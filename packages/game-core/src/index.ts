// The arena's rules: plain state, the systems that step it, its View, and the scenes of a run.
export { createMatch, type LocalMatch } from './match.ts';
export { missingContent } from './checkpoint/restore.ts';
export { RULES_ID } from './rules/rules-id.ts';
export { createGameOverScene } from './scenes/game-over.ts';
export type { Role } from './scenes/role.ts';
export { createRunScene } from './scenes/run.ts';
export type { Lineup } from './scenes/title-menu.ts';
export { createTitleScene, type Backdrop } from './scenes/title.ts';

export { isSaved, isWorthRecording } from './record-rules.ts';
