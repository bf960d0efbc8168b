// Test builders and checks that other projects' tests share.
export { createCellCanvas } from '../canvas/canvas.ts';
export * from './boards.ts';
export { readRows } from './read-canvas.ts';
export * from './views.ts';
export { createFightChecker } from './fight-checker.ts';
export { createGhostChecker } from './ghost-checker.ts';
