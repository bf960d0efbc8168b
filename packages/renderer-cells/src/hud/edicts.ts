import { mixColors } from '@void-gladiator/renderer-pixels';
import { textWidth } from '@void-gladiator/ui';
import { THEME } from '../canvas/theme.ts';
import type { StyledSpan } from '../screens/styled-line.ts';
import { plainSpan } from './hud-spans.ts';

const ACTIVE_EDICT_COLOR = mixColors(THEME.void, THEME.champion, 0.8);

/** Lists the active edicts. If they exceed `columns`, the oldest are replaced by a count. */
export function edictSpans(edicts: readonly string[], columns: number): StyledSpan[] {
  for (let hidden = 0; hidden < edicts.length; hidden++) {
    const names = [...(hidden > 0 ? [`+${hidden}`] : []), ...edicts.slice(hidden)];
    const text = ` ${names.join(' · ')} `;
    if (textWidth(text) <= columns) return [plainSpan(text, ACTIVE_EDICT_COLOR)];
  }
  return [];
}
