// The board of Proofs. It is apart from the renderer, so that it loads only with that mode.
export { createBoardPainter } from './paint-board.ts';
