import type { ChampionView } from '@void-gladiator/protocol';
import type { Stage } from '../arena/stage.ts';
import { mix } from '../canvas/rgb.ts';
import { shorten } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';

const SPENT = mix(THEME.void, THEME.champion, 0.3);

/** It takes the place of the top wall, so it costs the fight no room. */
export function paintChampionBar({ canvas, floor }: Stage, champion: ChampionView): void {
  const row = floor.row - 1;
  const name = ` ${shorten(champion.name.toUpperCase(), floor.width >> 1)} `;
  canvas.put(floor.column, row, '┤', { fg: THEME.champion });
  const first = canvas.text(floor.column + 1, row, name, { fg: THEME.champion, bold: true });
  const width = floor.column + floor.width - 2 - first;
  const full = Math.ceil(champion.health * width);
  const marks = champion.phaseMarks.map((share) => Math.floor(share * width));
  const [whole, notch] = canvas.ascii ? '=+' : '━╋';
  for (let i = 0; i < width; i++) {
    const glyph = i >= full ? '─' : marks.includes(i) ? notch : whole;
    canvas.put(first + i, row, glyph ?? '', { fg: i < full ? THEME.champion : SPENT });
  }
  canvas.text(first + width, row, ' ├', { fg: THEME.champion });
}
