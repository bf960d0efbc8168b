// The diff and the encoder on their own, for comparing them with other renderers.
export * from './cell-buffer.ts';
export { createEncoder } from './encoder.ts';
