// Turns frames into terminal bytes, in three stages: paint cells, find those that changed, encode
// them. It owns the cosmetic effects, and never changes the game.
export type { BoardPainter } from './board/painter.ts';
export type { ColorDepth } from './canvas/palette.ts';
export { createRenderer, type Display, type Renderer } from './renderer.ts';
