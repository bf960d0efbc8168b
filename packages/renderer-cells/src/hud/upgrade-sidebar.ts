import type { OwnedUpgradeView } from '@void-gladiator/protocol';
import { truncateText } from '@void-gladiator/ui';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { paintLine } from '../screens/styled-line.ts';
import { boldSpan, plainSpan } from './hud-spans.ts';

/** Lists the upgrades that the player has taken. */
export function paintUpgradeSidebar(
  canvas: CellCanvas,
  area: CellRect,
  build: readonly OwnedUpgradeView[],
): void {
  if (build.length === 0) return;
  const { column, row, width, height } = area;
  paintLine(canvas, column, row, [
    boldSpan('BUILD ', THEME.dim),
    plainSpan('─'.repeat(width - 6), THEME.faint),
  ]);
  const listRows = height - 1;
  const shown = build.length > listRows ? build.slice(0, listRows - 1) : build;
  shown.forEach(({ name, count }, i) => {
    const times = count > 1 ? ` ×${count}` : '';
    const line = [
      plainSpan(truncateText(name, width - times.length), THEME.plain),
      plainSpan(times, THEME.accent),
    ];
    paintLine(canvas, column, row + 1 + i, line);
  });
  const hidden = build.length - shown.length;
  if (hidden > 0) paintLine(canvas, column, row + listRows, [plainSpan(`and ${hidden} more`)]);
}
