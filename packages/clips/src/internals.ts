// The parts of a GIF's making that the end-to-end tests compare a decoded file with.
export { createGifEncoder } from './gif/gif-encoder.ts';
export { createGifPainter } from './gif/gif-painter.ts';
