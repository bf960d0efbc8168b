import type { GhostView } from '@void-gladiator/protocol';
import { GHOST_COLOR } from '@void-gladiator/renderer-pixels';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, type StyledSpan } from '../screens/styled-line.ts';
import { describeRaceStanding } from './hud-content.ts';
import { boldSpan, plainSpan } from './hud-spans.ts';
import { spellAtSigns } from './hud-text.ts';

/** The gap is padded to this width, so that the words after it stay still. */
const GAP_COLUMNS = '+9,999'.length;

const LEAD_COLORS = { ahead: THEME.good, behind: THEME.danger, level: THEME.plain };

/**
 * Such as `+1,240 vs NAME · cleared · other rules`. If that is wider than `columns`, the least
 * important parts go first. The gap always stays.
 */
export function raceStatusSpans(ghost: GhostView, columns: number): StyledSpan[] {
  const { gap, lead, status, notes } = describeRaceStanding(ghost);
  const noteSpans = (texts: string[]): StyledSpan[] => texts.map((text) => plainSpan(` · ${text}`));
  const gapSpan = boldSpan(gap.padStart(GAP_COLUMNS), LEAD_COLORS[lead]);
  const name = [plainSpan(' vs '), plainSpan(spellAtSigns(ghost.name), GHOST_COLOR)];
  const state = noteSpans(status === null ? [] : [status]);
  const mainNote = noteSpans(notes.slice(0, 1));
  const lines = [
    [gapSpan, ...name, ...state, ...noteSpans(notes)],
    [gapSpan, ...name, ...state, ...mainNote],
    [gapSpan, ...state, ...mainNote],
    [gapSpan, ...mainNote],
  ];
  return lines.find((line) => lineWidth(line) <= columns) ?? [gapSpan];
}
