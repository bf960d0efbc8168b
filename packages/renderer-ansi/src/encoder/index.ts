// The diff and the encoder without the painting, for benchmarks against other renderers.
export { BOLD, CODE_POINT_MASK, REVERSE, SPACE, STRIKE } from '@void-gladiator/renderer-cells';
export { createAnsiCells, DEFAULT_COLOR, TRUECOLOR_FLAG, type AnsiCells } from './ansi-cells.ts';
export { createEncoder } from './encoder.ts';
