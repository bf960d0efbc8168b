// Test builders that the tests of renderer-ansi share.
export { createCanvas } from '../canvas/canvas.ts';
export * from './boards.ts';
export * from './views.ts';
