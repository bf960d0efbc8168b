// Test builders that the tests of renderer-ansi share.
export { createCellCanvas } from '../canvas/canvas.ts';
export * from './boards.ts';
export { readRows } from './read-canvas.ts';
export * from './views.ts';
