import type { Settings } from '@void-gladiator/protocol';
import { choosesPixels, MIN_PIXEL_WINDOW } from '@void-gladiator/renderer-ansi';
import { detectColorDepth } from '../../terminal/detection/color-depth.ts';
import { detectGlyphSet } from '../../terminal/detection/glyph-set.ts';

const { columns, rows } = MIN_PIXEL_WINDOW;
/** What `auto` needs for pixels. */
const NEEDS = [
  { name: 'true colour', values: { colors: 'truecolor' } },
  { name: 'Unicode', values: { glyphs: 'unicode' } },
  { name: 'full effects', values: { effects: 'full' } },
  { name: `a window of ${columns} x ${rows}`, values: { columns, rows } },
] as const;

type Display = Parameters<typeof choosesPixels>[0];

/** A need is unmet if the display would get no pixels even with all the others met. */
const listUnmetNeeds = (display: Display): string[] =>
  NEEDS.filter((need) => {
    const others = NEEDS.filter((each) => each !== need).map(({ values }) => values);
    return !choosesPixels(Object.assign({}, display, ...others) as Display);
  }).map(({ name }) => name);

/** Says how the arena would be drawn in this window, and why. */
export function describeGraphics(settings: Settings, isFromFlag: boolean): string[] {
  const { graphics, effects, colors, glyphs } = settings;
  const display = {
    graphics,
    effects,
    colors: colors === 'auto' ? detectColorDepth().value : colors,
    glyphs: glyphs === 'auto' ? detectGlyphSet().value : glyphs,
    columns: process.stdout.columns ?? 0,
    rows: process.stdout.rows ?? 0,
  };
  const isPixels = choosesPixels(display);

  function describeChoice(): string {
    if (graphics === 'auto')
      return isPixels
        ? `pixels, given ${NEEDS.map(({ name }) => name).join(', ')}`
        : `glyphs: pixels need ${listUnmetNeeds(display).join(' and ')}`;
    if (graphics === 'pixels' && !isPixels)
      return 'glyphs, because pixels need Unicode and at least 256 colours';
    return `${graphics}, because it is chosen ${isFromFlag ? 'on the command line' : 'in Settings'}`;
  }

  return [describeChoice(), 'Change it in Settings, or with --graphics pixels or glyphs.'];
}
