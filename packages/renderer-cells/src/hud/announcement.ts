import type { Announcement } from '@void-gladiator/protocol';
import type { CellCanvas } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, paintLine, withBackground } from '../screens/styled-line.ts';
import { badgeSpan, boldSpan, plainSpan } from './hud-spans.ts';

/** Paints what was just earned, centred on one row. */
export function paintAnnouncement(
  canvas: CellCanvas,
  row: number,
  { name, reward }: Announcement,
): void {
  const line = [
    badgeSpan(' EARNED ', THEME.gold),
    ...withBackground(
      [boldSpan(` ${name}`, THEME.gold), plainSpan(` · ${reward} `, THEME.strong)],
      THEME.panel,
    ),
  ];
  paintLine(canvas, (canvas.columns - lineWidth(line)) >> 1, row, line);
}
