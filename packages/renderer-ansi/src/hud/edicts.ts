import type { Rgb } from '@void-gladiator/protocol';
import type { Stage } from '../arena/stage.ts';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { chip, paintSpans, plain, widthOfSpans, type Span } from './spans.ts';

const STANDING_LAW = mix(THEME.void, THEME.champion, 0.8);

/** A sentence as one tile a word, with a gap before, between and after them. */
export const wordTiles = (words: string, color: Rgb): Span[] => [
  ...words.split(' ').flatMap((word) => [plain(' '), chip(` ${word} `, color)]),
  plain(' '),
];

/** On the foot wall, from the right. When they do not all fit, the oldest are only counted. */
export function paintEdicts({ canvas, floor }: Stage, edicts: readonly string[]): void {
  for (let hidden = 0; hidden < edicts.length; hidden++) {
    const names = [...(hidden > 0 ? [`+${hidden}`] : []), ...edicts.slice(hidden)];
    const line = [plain(` ${names.join(' · ')} `, STANDING_LAW)];
    const spare = floor.width - 1 - widthOfSpans(line);
    if (spare < 0) continue;
    paintSpans(canvas, floor.column + spare, floor.row + floor.height, line);
    return;
  }
}
