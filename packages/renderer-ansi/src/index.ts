// Turns frames into terminal bytes. It has renderer-cells paint the cells, converts their colours
// to those that the terminal has, and encodes the cells that changed.
export type { ColorDepth, GlyphSet } from '@void-gladiator/renderer-cells';
export { createAnsiRenderer, type AnsiRenderSettings, type AnsiRenderer } from './ansi-renderer.ts';
export { choosesPixels, MIN_PIXEL_WINDOW } from '@void-gladiator/renderer-cells';
