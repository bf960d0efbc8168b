// The parts of gifenc that are used. Node finds no named exports in the package's main file.
declare module 'gifenc/dist/gifenc.esm.js' {
  /** Red, green and blue, each from 0 to 255. */
  export type Channels = [number, number, number];

  export interface FrameOptions {
    /** The first frame's palette is the global one, and its options set the size and the looping. */
    first: boolean;
    palette: Channels[];
    /** The bits in an index. */
    colorDepth: number;
    /** In milliseconds. */
    delay: number;
    /** 0 loops for ever. */
    repeat: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(options: { auto: false }): {
    writeHeader(): void;
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    /** A copy of what was written since `reset`. */
    bytes(): Uint8Array;
    reset(): void;
  };

  export function quantize(rgba: Uint8Array, maxColors: number): Channels[];
  export function nearestColorIndex(palette: Channels[], color: Channels): number;
}
