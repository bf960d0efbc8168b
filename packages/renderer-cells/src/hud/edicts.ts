import { mixColors } from '@void-gladiator/renderer-pixels';
import type { ArenaPaintContext } from '../arena/paint-context.ts';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, paintLine } from '../screens/styled-line.ts';
import { badgeSpan, plainSpan } from './hud-spans.ts';

const ACTIVE_EDICT_COLOR = mixColors(THEME.void, THEME.champion, 0.8);

/**
 * Announces a new edict, with a tile for each word. It is painted on the bottom wall, because the
 * edict's own hazards could cover it on the floor.
 */
export function paintEdictAnnouncement({ canvas, floor }: ArenaPaintContext, words: string): void {
  const row = floor.row + floor.height;
  const tiles = words
    .split(' ')
    .flatMap((word) => [badgeSpan(`  ${word}  `, THEME.champion), plainSpan(' ')]);
  const line = [plainSpan('━━━━ ', THEME.champion), ...tiles, plainSpan('━━━━', THEME.champion)];
  canvas.putText(floor.column, row, '─'.repeat(floor.width), { fg: ACTIVE_EDICT_COLOR });
  paintLine(canvas, floor.column + ((floor.width - lineWidth(line)) >> 1), row, line);
}

/**
 * Lists the active edicts at the right of the bottom wall. If they exceed `maxWidth`, the oldest are
 * replaced by a count.
 */
export function paintActiveEdicts(
  { canvas, floor }: ArenaPaintContext,
  edicts: readonly string[],
  maxWidth: number,
): void {
  for (let hidden = 0; hidden < edicts.length; hidden++) {
    const names = [...(hidden > 0 ? [`+${hidden}`] : []), ...edicts.slice(hidden)];
    const line = [plainSpan(` ${names.join(' · ')} `, ACTIVE_EDICT_COLOR)];
    if (lineWidth(line) > maxWidth) continue;
    const spare = floor.width - 1 - lineWidth(line);
    paintLine(canvas, floor.column + spare, floor.row + floor.height, line);
    return;
  }
}
