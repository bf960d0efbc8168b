import type { BossBarView } from '@void-gladiator/protocol';
import { THEME } from '@void-gladiator/renderer-cells';
import type { Picture } from '@void-gladiator/renderer-pixels';
import { BAR_HEIGHT, CENTRE_X } from '../layout.ts';
import { drawMeter, fillBox, fillRoundedBox } from './draw.ts';
import { drawRow, paintText } from './text.ts';

const WIDTH = 232;
const PADDING = 5;
const TEXT_Y = BAR_HEIGHT + 1;
/** The plate hangs from the top bar, over the stands. */
const PLATE = { x: CENTRE_X - WIDTH / 2, y: BAR_HEIGHT - 1, width: WIDTH, height: 12 };

/** Paints a champion's name and health, with a notch where each later phase begins. */
export function paintBossBar(picture: Picture, { name, health, phaseMarks }: BossBarView): void {
  fillRoundedBox(picture, PLATE, THEME.void);
  const label = paintText(name, { color: THEME.champion, maxWidth: WIDTH / 2 });
  const x = drawRow(picture, [label, PADDING], { x: PLATE.x + PADDING, y: TEXT_Y });
  const meter = { x, y: TEXT_Y + 1, width: PLATE.x + WIDTH - PADDING - x, height: 5 };
  drawMeter(picture, meter, health, THEME.champion);
  for (const mark of phaseMarks)
    fillBox(picture, { ...meter, x: x + Math.floor(mark * meter.width), width: 1 }, THEME.void);
}
