import type { Announcement, Frame } from '@void-gladiator/protocol';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, paintLine, withBackground } from '../screens/styled-line.ts';
import { badgeSpan, boldSpan, plainSpan } from './hud-spans.ts';

/**
 * The row where an announcement hides least: the bottom wall in a fight, and the last row under a
 * won proof, which has no key hints there.
 */
export function announcementRowOf(
  { arena, board }: Frame,
  { rows }: CellCanvas,
  floor: CellRect,
): number {
  if (arena?.showing === 'live') return floor.row + floor.height;
  return board?.progress?.isWon ? rows - 1 : 0;
}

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
