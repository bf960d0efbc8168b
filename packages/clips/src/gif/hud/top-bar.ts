import { MAX_FAVOUR, type HudView, type Rgb } from '@void-gladiator/protocol';
import { describeCountdown, THEME } from '@void-gladiator/renderer-cells';
import {
  isScreenEffectActive,
  type Picture,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { formatNumber } from '@void-gladiator/ui';
import { BAR_HEIGHT, GIF_SIZE, MARGIN } from '../layout.ts';
import { drawMeter, fillBox } from './draw.ts';
import { drawRow, paintText, rowWidth } from './text.ts';

const TEXT_Y = 4;
const GAP = 6;
const FAVOUR_METER = { y: TEXT_Y + 1, width: 24, height: 5 };
/** The room kept for the score, so that Favour stays in place up to 999,999. */
const MIN_SCORE_WIDTH = 45;
const MAX_NUMBER_WIDTH = 90;

/** Paints the wave, the act or the time left, Favour and the score. */
export function paintTopBar(picture: Picture, hud: HudView, effects: VisualEffectState): void {
  fillBox(picture, { x: 0, y: 0, width: GIF_SIZE.width, height: BAR_HEIGHT }, THEME.void);
  const strong = { color: THEME.strong, bold: true, maxWidth: MAX_NUMBER_WIDTH };
  const right = GIF_SIZE.width - MARGIN;
  const score = paintText(formatNumber(hud.score), strong);
  drawRow(picture, [score], { x: right - score.width, y: TEXT_Y });

  const meterX = right - Math.max(score.width, MIN_SCORE_WIDTH) - GAP - FAVOUR_METER.width;
  const color = chooseFavourColor(hud, effects);
  const fill = hud.favour >= MAX_FAVOUR ? 1 : hud.favourFill;
  drawMeter(picture, { ...FAVOUR_METER, x: meterX }, fill, THEME.gold);
  const favour = [
    paintText('Favour', { color: THEME.dim }),
    4,
    paintText(`×${hud.favour}`, { ...strong, color }),
    3,
  ];
  const favourX = meterX - rowWidth(favour);
  drawRow(picture, favour, { x: favourX, y: TEXT_Y });

  const wave = paintText(`Wave ${hud.wave}`, strong);
  const x = drawRow(picture, [wave, GAP], { x: MARGIN, y: TEXT_Y });
  drawRow(picture, [paintSubject(hud, favourX - GAP - x)], { x, y: TEXT_Y });
}

function chooseFavourColor({ favour }: HudView, effects: VisualEffectState): Rgb {
  if (isScreenEffectActive(effects, 'favourFell')) return THEME.danger;
  if (isScreenEffectActive(effects, 'favourRose')) return THEME.strong;
  return favour > 1 ? THEME.gold : THEME.dim;
}

function paintSubject({ act, secondsLeft }: HudView, maxWidth: number): Picture {
  // An act is such as `Act I · The Sand`, and there is room for its name alone.
  if (secondsLeft === null)
    return paintText(act.split(' · ').at(-1) ?? '', { color: THEME.dim, maxWidth });
  const { text, isUrgent } = describeCountdown(secondsLeft);
  return paintText(text, { color: isUrgent ? THEME.danger : THEME.gold, bold: true, maxWidth });
}
