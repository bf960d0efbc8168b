import type { BuildEntry } from '@void-gladiator/protocol';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { shorten } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { paintLine } from '../screens/line.ts';
import { bold, plain } from './spans.ts';

export function paintBuild(canvas: Canvas, area: Rect, build: readonly BuildEntry[]): void {
  if (build.length === 0) return;
  const { column, row, width, height } = area;
  paintLine(canvas, column, row, [
    bold('BUILD ', THEME.dim),
    plain('─'.repeat(width - 6), THEME.faint),
  ]);
  const room = height - 1;
  const shown = build.length > room ? build.slice(0, room - 1) : build;
  shown.forEach(({ name, count }, i) => {
    const times = count > 1 ? ` ×${count}` : '';
    const line = [
      plain(shorten(name, width - times.length), THEME.plain),
      plain(times, THEME.accent),
    ];
    paintLine(canvas, column, row + 1 + i, line);
  });
  const hidden = build.length - shown.length;
  if (hidden > 0) paintLine(canvas, column, row + room, [plain(`and ${hidden} more`)]);
}
