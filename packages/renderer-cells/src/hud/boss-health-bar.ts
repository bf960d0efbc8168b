import type { BossBarView } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { truncateText } from '@void-gladiator/ui';
import type { ArenaPaintContext } from '../arena/paint-context.ts';
import { THEME } from '../canvas/theme.ts';

const LOST_HEALTH_COLOR = mixColors(THEME.void, THEME.champion, 0.3);

/**
 * Paints a champion's name and health bar over the top wall, so that it hides none of the floor.
 */
export function paintBossHealthBar(
  { canvas, floor }: ArenaPaintContext,
  champion: BossBarView,
): void {
  const row = floor.row - 1;
  const name = ` ${truncateText(champion.name.toUpperCase(), floor.width >> 1)} `;
  canvas.putGlyph(floor.column, row, '┤', { fg: THEME.champion });
  const first = canvas.putText(floor.column + 1, row, name, { fg: THEME.champion, bold: true });
  const width = floor.column + floor.width - 2 - first;
  const full = Math.ceil(champion.health * width);
  const marks = champion.phaseMarks.map((share) => Math.floor(share * width));
  const [filled, notch] = canvas.ascii ? '=+' : '━╋';
  for (let i = 0; i < width; i++) {
    const glyph = i >= full ? '─' : marks.includes(i) ? notch : filled;
    canvas.putGlyph(first + i, row, glyph ?? '', {
      fg: i < full ? THEME.champion : LOST_HEALTH_COLOR,
    });
  }
  canvas.putText(first + width, row, ' ├', { fg: THEME.champion });
}
