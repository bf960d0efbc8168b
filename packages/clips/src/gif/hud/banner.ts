// Banners lie on the far wall and the stands, so that they hide neither the fight nor a boss's death.
import type { BannerView } from '@void-gladiator/protocol';
import { BANNER_COLORS, paintHeadline, THEME } from '@void-gladiator/renderer-cells';
import type { Picture } from '@void-gladiator/renderer-pixels';
import { BAR_HEIGHT, CENTRE_X, FLOOR } from '../layout.ts';
import { fillRoundedBox, growBox } from './draw.ts';
import { drawCentred, drawRow, paintText, rowWidth } from './text.ts';

const PADDING = 5;
const WALL_BANNER = { y: FLOOR.y - 14, height: 13, textY: FLOOR.y - 11 };
const RESULT_Y = BAR_HEIGHT + PADDING + 2;
const MAX_TEXT_WIDTH = FLOOR.width - 4 * PADDING;
const MAX_HEADLINE_LETTERS = 18;

export function paintBanner(picture: Picture, banner: BannerView): void {
  if (banner.kind === 'victory' || banner.kind === 'defeat') paintResult(picture, banner);
  else paintWallBanner(picture, banner);
}

/** The detail is left out if it does not fit, or names a key, which means nothing to a viewer. */
function paintWallBanner(picture: Picture, { title, detail, kind }: BannerView): void {
  const style = { color: THEME.void, bold: true, maxWidth: MAX_TEXT_WIDTH };
  const badge = [PADDING, paintText(title, style), PADDING];
  const whole = [...badge, PADDING, paintText(detail, { color: THEME.strong }), PADDING];
  const row = /^[^{]+$/.test(detail) && rowWidth(whole) < FLOOR.width ? whole : badge;
  const { y, height, textY } = WALL_BANNER;
  const plate = { x: CENTRE_X - (rowWidth(row) >> 1), y, width: rowWidth(row), height };
  fillRoundedBox(picture, growBox(plate, 1), THEME.void);
  fillRoundedBox(picture, { ...plate, width: rowWidth(badge) }, BANNER_COLORS[kind]);
  drawRow(picture, row, { x: plate.x, y: textY });
}

function paintResult(picture: Picture, { title, detail, kind }: BannerView): void {
  const tone = kind === 'victory' ? 'gold' : 'danger';
  const headline = paintHeadline(title.slice(0, MAX_HEADLINE_LETTERS), tone);
  const caption = paintText(detail, { color: THEME.strong, maxWidth: MAX_TEXT_WIDTH });
  const width = Math.max(headline.width, caption.width);
  const height = headline.height + (detail === '' ? 0 : caption.height);
  const box = { x: CENTRE_X - (width >> 1), y: RESULT_Y, width, height };
  fillRoundedBox(picture, growBox(box, PADDING + 1), BANNER_COLORS[kind]);
  fillRoundedBox(picture, growBox(box, PADDING), THEME.void);
  drawCentred(picture, headline, { x: CENTRE_X, y: RESULT_Y });
  drawCentred(picture, caption, { x: CENTRE_X, y: RESULT_Y + headline.height + 1 });
}
