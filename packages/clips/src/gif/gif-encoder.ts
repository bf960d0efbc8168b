/// <reference path="./gifenc.d.ts" />
import type { Rgb } from '@void-gladiator/protocol';
import { TRANSPARENT, type Picture } from '@void-gladiator/renderer-pixels';
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { choosePalette, toChannels } from './frame-palette.ts';

/** Writes a looping GIF. Each call returns the bytes that come next in the file. */
export interface GifEncoder {
  encodeFrame(picture: Picture, delayCentiseconds: number): Uint8Array;
  finish(): Uint8Array;
}

export interface GifSize {
  /** The size of the pictures. */
  width: number;
  height: number;
  /** The whole number by which they are enlarged. */
  scale: number;
}

/** The GIF disposal method that leaves a frame in place, to show through the next. */
const KEEP_FRAME = 1;
const MIN_COLOR_DEPTH = 2;
const MS_PER_CENTISECOND = 10;

/** A frame holds only the pixels that differ from what is showing. The others are transparent. */
export function createGifEncoder({ width, height, scale }: GifSize): GifEncoder {
  const encoder = GIFEncoder({ auto: false });
  /** What a decoder shows by now. A pixel that got only a near colour differs, and is sent again. */
  const shown = new Int32Array(width * height).fill(TRANSPARENT);
  const enlarged = new Uint8Array(width * height * scale * scale);
  let isFirst = true;
  encoder.writeHeader();

  function takeBytes(): Uint8Array {
    const bytes = encoder.bytes();
    encoder.reset();
    return bytes;
  }

  function countChangedColors({ pixels }: Picture): Map<Rgb, number> {
    const counts = new Map<Rgb, number>();
    for (let at = 0; at < pixels.length; at++) {
      const color = pixels[at] ?? 0;
      if (color !== shown[at]) counts.set(color, (counts.get(color) ?? 0) + 1);
    }
    return counts;
  }

  /** Fills `enlarged` and updates `shown`. Returns the palette, after which comes the transparent index. */
  function indexChanges(picture: Picture): Rgb[] {
    const { colors, indexes } = choosePalette(countChangedColors(picture));
    const { pixels } = picture;
    const rowLength = width * scale;
    enlarged.fill(colors.length);
    for (let y = 0; y < height; y++) {
      const rowStart = y * scale * rowLength;
      for (let x = 0, at = y * width; x < width; x++, at++) {
        const color = pixels[at] ?? 0;
        if (color === shown[at]) continue;
        const index = indexes.get(color) ?? 0;
        shown[at] = colors[index] ?? 0;
        for (let copy = 0; copy < scale; copy++) enlarged[rowStart + x * scale + copy] = index;
      }
      for (let copy = 1; copy < scale; copy++)
        enlarged.copyWithin(rowStart + copy * rowLength, rowStart, rowStart + rowLength);
    }
    return colors;
  }

  return {
    encodeFrame(picture, delayCentiseconds) {
      const colors = indexChanges(picture);
      const palette = [...colors, 0].map(toChannels);
      encoder.writeFrame(enlarged, width * scale, height * scale, {
        first: isFirst,
        palette,
        colorDepth: Math.max(MIN_COLOR_DEPTH, Math.ceil(Math.log2(palette.length))),
        delay: delayCentiseconds * MS_PER_CENTISECOND,
        repeat: 0,
        transparent: !isFirst,
        transparentIndex: colors.length,
        dispose: KEEP_FRAME,
      });
      isFirst = false;
      return takeBytes();
    },
    finish() {
      encoder.finish();
      return takeBytes();
    },
  };
}
