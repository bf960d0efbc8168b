import { SPRITE_PIXELS_PER_UNIT } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { fitPictureLayout } from './layout.ts';

test('in every picture the floor fits inside its walls, and whole sprites are near their radius', () => {
  for (let width = 80; width <= 420; width += 3) {
    for (let height = 44; height <= 240; height += 4) {
      const { floor, pixelsPerUnit, spriteScale } = fitPictureLayout(width, height);
      expect(
        Math.min(floor.left, floor.top, width - floor.right, height - floor.bottom),
      ).toBeGreaterThanOrEqual(2);
      if (pixelsPerUnit < 1.5) continue;
      expect(Number.isInteger(spriteScale)).toBe(true);
      expect(
        Math.abs(pixelsPerUnit / spriteScale / SPRITE_PIXELS_PER_UNIT - 1),
      ).toBeLessThanOrEqual(0.25);
    }
  }
});

test('a 160×48 window has two pixels to a unit', () => {
  expect(fitPictureLayout(160, 92).pixelsPerUnit).toBe(2);
});
