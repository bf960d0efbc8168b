import type { BossBarView } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { clamp } from '@void-gladiator/shared';
import { textWidth, truncateText } from '@void-gladiator/ui';
import { THEME } from '../canvas/theme.ts';
import type { StyledSpan } from '../screens/styled-line.ts';
import { boldSpan, plainSpan } from './hud-spans.ts';

const LOST_HEALTH_COLOR = mixColors(THEME.void, THEME.champion, 0.3);

/** Returns a champion's health as a bar of `columns`, with a notch where each later phase begins. */
export function bossBarSpans(champion: BossBarView, columns: number, ascii: boolean): StyledSpan[] {
  const full = clamp(Math.ceil(champion.health * columns), 0, columns);
  const marks = champion.phaseMarks.map((share) => Math.floor(share * columns));
  const [filled, notch] = ascii ? '=+' : '━╋';
  const left = Array.from({ length: full }, (_, index) => (marks.includes(index) ? notch : filled));
  return [
    plainSpan(left.join(''), THEME.champion),
    plainSpan('─'.repeat(columns - full), LOST_HEALTH_COLOR),
  ];
}

/** Returns a champion's name and bar, which together take `columns`. */
export function namedBossBarSpans(
  champion: BossBarView,
  columns: number,
  ascii: boolean,
): StyledSpan[] {
  const name = `${truncateText(champion.name.toUpperCase(), columns >> 1)} `;
  return [
    boldSpan(name, THEME.champion),
    ...bossBarSpans(champion, columns - textWidth(name), ascii),
  ];
}
