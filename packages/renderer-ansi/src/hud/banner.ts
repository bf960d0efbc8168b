import type { BannerView, Rgb } from '@void-gladiator/protocol';
import { faded } from '../arena/light.ts';
import { LAYER, mark, markText, type Stage } from '../arena/stage.ts';
import { shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { wordTiles } from './edicts.ts';
import { widthOfSpans } from './spans.ts';

const COLORS: Record<BannerView['kind'], Rgb> = {
  wave: THEME.strong,
  cleared: THEME.good,
  enemy: THEME.strong,
  champion: THEME.champion,
  decree: THEME.champion,
  defeat: THEME.danger,
  victory: THEME.gold,
};
const RULE = '─'.repeat(8);

/** It lies under every threat, near the top; or near the foot when a champion is entering above. */
export function paintBanner(stage: Stage, { title, detail, kind }: BannerView): void {
  if (kind === 'decree') return paintDecree(stage, title);
  const { column, row, width, height } = stage.floor;
  const centre = column + (width >> 1);
  const top = row + Math.round(height * (kind === 'champion' ? 0.8 : 0.1));
  const capitals = title.toUpperCase();
  const spaced = widthOf(capitals) * 3 < width ? Array.from(capitals).join(' ') : capitals;
  const heading = `  ${shorten(spaced, width - 4)}  `;
  const brush = { color: COLORS[kind], layer: LAYER.banner };
  markText(stage, centre, top, RULE + heading + RULE, {
    ...brush,
    color: faded(stage, brush.color, 0.25),
  });
  markText(stage, centre, top, heading, { ...brush, bold: true });
  if (detail !== '') {
    markText(stage, centre, top + 1, ` ${shorten(detail, width - 2)} `, {
      ...brush,
      color: THEME.plain,
    });
  }
}

/** Lower than other banners, to be clear of a burning wall. */
function paintDecree(stage: Stage, words: string): void {
  const { floor } = stage;
  const tiles = wordTiles(words, COLORS.decree);
  const row = floor.row + Math.round(floor.height * 0.2);
  let column = floor.column + ((floor.width - widthOfSpans(tiles)) >> 1);
  for (const { text, fg, bg } of tiles) {
    for (const glyph of text)
      mark(stage, column++, row, glyph, { color: fg, bg, layer: LAYER.banner });
  }
}
