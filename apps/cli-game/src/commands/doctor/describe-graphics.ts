import type { Settings } from '@void-gladiator/protocol';
import { choosesPixels, MIN_PIXEL_WINDOW } from '@void-gladiator/renderer-ansi';
import { detectColorDepth } from '../../terminal/detection/color-depth.ts';
import { detectGlyphSet } from '../../terminal/detection/glyph-set.ts';

const { columns, rows } = MIN_PIXEL_WINDOW;
const AUTO_NEEDS = `true colour, Unicode, full effects and ${columns} x ${rows}`;

/** Says how the arena would be drawn in this window, and why. */
export function describeGraphics(settings: Settings, isFromFlag: boolean): string[] {
  const { graphics, effects, colors, glyphs } = settings;
  const isPixels = choosesPixels({
    graphics,
    effects,
    colors: colors === 'auto' ? detectColorDepth().value : colors,
    glyphs: glyphs === 'auto' ? detectGlyphSet().value : glyphs,
    columns: process.stdout.columns ?? 0,
    rows: process.stdout.rows ?? 0,
  });

  function describeChoice(): string {
    if (graphics === 'auto')
      return isPixels ? `pixels, given ${AUTO_NEEDS}` : `glyphs: pixels need ${AUTO_NEEDS}`;
    if (graphics === 'pixels' && !isPixels)
      return 'glyphs, because pixels need Unicode and at least 256 colours';
    return `${graphics}, because it is chosen ${isFromFlag ? 'on the command line' : 'in Settings'}`;
  }

  return [describeChoice(), 'Change it in Settings, or with --graphics pixels or glyphs.'];
}
