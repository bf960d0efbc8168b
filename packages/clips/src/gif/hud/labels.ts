import type { PictureText } from '@void-gladiator/renderer-cells';
import { SPRITE_PIXELS_PER_UNIT } from '@void-gladiator/protocol';
import type { Picture } from '@void-gladiator/renderer-pixels';
import { clamp } from '@void-gladiator/shared';
import { ARENA_SCALE, FLOOR } from '../layout.ts';
import { drawPicture, type Box } from './draw.ts';
import { paintText } from './text.ts';

const PIXELS_PER_UNIT = SPRITE_PIXELS_PER_UNIT * ARENA_SCALE;

const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Paints the floating labels, but none that would cover an earlier one. */
export function paintLabels(picture: Picture, texts: readonly PictureText[]): void {
  const taken: Box[] = [];
  for (const { kind, text, at, color } of texts) {
    if (kind !== 'label') continue;
    const label = paintText(text, { color, outlined: true, maxWidth: FLOOR.width / 2 });
    const { width, height } = label;
    const left = Math.round(at.x * PIXELS_PER_UNIT - width / 2);
    const top = Math.round(at.y * PIXELS_PER_UNIT - height / 2);
    const x = FLOOR.x + clamp(left, 0, FLOOR.width - width);
    const y = FLOOR.y + clamp(top, 0, FLOOR.height - height);
    const box = { x, y, width, height };
    if (taken.some((other) => overlaps(other, box))) continue;
    taken.push(box);
    drawPicture(picture, label, box);
  }
}
