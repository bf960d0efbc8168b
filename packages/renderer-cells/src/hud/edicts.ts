import type { Stage } from '../arena/stage.ts';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, paintLine } from '../screens/line.ts';
import { chip, plain } from './spans.ts';

const STANDING_LAW = mix(THEME.void, THEME.champion, 0.8);

/** One tile a word. It stands on the foot wall, since what it decrees would cover it on the floor. */
export function paintDecree({ canvas, floor }: Stage, words: string): void {
  const row = floor.row + floor.height;
  const tiles = words
    .split(' ')
    .flatMap((word) => [chip(`  ${word}  `, THEME.champion), plain(' ')]);
  const line = [plain('━━━━ ', THEME.champion), ...tiles, plain('━━━━', THEME.champion)];
  canvas.text(floor.column, row, '─'.repeat(floor.width), { fg: STANDING_LAW });
  paintLine(canvas, floor.column + ((floor.width - lineWidth(line)) >> 1), row, line);
}

/** On the foot wall, from the right. When they do not all fit, the oldest are only counted. */
export function paintEdicts({ canvas, floor }: Stage, edicts: readonly string[]): void {
  for (let hidden = 0; hidden < edicts.length; hidden++) {
    const names = [...(hidden > 0 ? [`+${hidden}`] : []), ...edicts.slice(hidden)];
    const line = [plain(` ${names.join(' · ')} `, STANDING_LAW)];
    const spare = floor.width - 1 - lineWidth(line);
    if (spare < 0) continue;
    paintLine(canvas, floor.column + spare, floor.row + floor.height, line);
    return;
  }
}
