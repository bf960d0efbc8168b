// Lays out the active rules as text. A rule is shown whole or left out, and is never cut short.
import type { RuleLine } from '@void-gladiator/protocol';
import { truncateText } from '@void-gladiator/ui';
import { toReadableColor } from '../canvas/readable-color.ts';
import { THEME } from '../canvas/theme.ts';
import {
  blankSpan,
  lineWidth,
  styledSpan,
  type StyledLine,
  type StyledSpan,
} from '../screens/styled-line.ts';
import { TONE_STYLES } from '../screens/tone-styles.ts';

const CHANGE_MARKS = {
  formed: styledSpan('+ ', { fg: THEME.good, bold: true }),
  broken: styledSpan('× ', TONE_STYLES.danger),
};
const CANCELLED_MARK = styledSpan('× ', TONE_STYLES.dim);
const MARK_COLUMNS = 2;
/** The rest of a wrapped rule starts further in than a rule does. */
const WRAP_INDENT = 4;
const STRUCK_OUT = { fg: THEME.dim, strike: true };

const isStruckOut = ({ change, isCancelled = false }: RuleLine): boolean =>
  isCancelled || change === 'broken';

const spaceOf = (rule: RuleLine): StyledSpan =>
  isStruckOut(rule) ? styledSpan(' ', STRUCK_OUT) : blankSpan(1);

function markOf({ change, isCancelled }: RuleLine): StyledSpan | null {
  if (change) return CHANGE_MARKS[change];
  return isCancelled ? CANCELLED_MARK : null;
}

const wordSpans = (rule: RuleLine, maxWidth: number): StyledSpan[] =>
  rule.words.map(({ text, color }) =>
    styledSpan(
      truncateText(text, maxWidth),
      isStruckOut(rule)
        ? STRUCK_OUT
        : { fg: toReadableColor(color), bold: rule.change === 'formed' },
    ),
  );

export const moreSpan = (count: number): StyledSpan => styledSpan(`${count} more`, TONE_STYLES.dim);

/** Lays out a rule on one line, after its mark if it has one. */
export function ruleOnOneLine(rule: RuleLine): StyledLine {
  const mark = markOf(rule);
  const words = wordSpans(rule, Infinity).flatMap((word) => [spaceOf(rule), word]);
  return [...(mark ? [mark] : []), ...words.slice(1)];
}

/** Joins each NOT to the word that follows it, if they fit on a line together. */
function groupWords(rule: RuleLine, maxWidth: number): StyledLine[] {
  const groups: StyledLine[] = [];
  for (const word of wordSpans(rule, maxWidth)) {
    const last = groups.at(-1) ?? [];
    const joined = [...last, spaceOf(rule), word];
    if (last.at(-1)?.text === 'NOT' && lineWidth(joined) <= maxWidth) groups.splice(-1, 1, joined);
    else groups.push([word]);
  }
  return groups;
}

function wrapRule(rule: RuleLine, width: number): StyledLine[] {
  const room = width - WRAP_INDENT;
  const mark = markOf(rule) ?? blankSpan(MARK_COLUMNS);
  const [first = [], ...rest] = groupWords(rule, room);
  const lines: StyledLine[] = [[mark, ...first]];
  for (const group of rest) {
    const joined = [...(lines.at(-1) ?? []), spaceOf(rule), ...group];
    if (lineWidth(joined) <= width) lines.splice(-1, 1, joined);
    else lines.push([blankSpan(WRAP_INDENT), ...group]);
  }
  return lines;
}

/** Lists as many rules as fit, one under another, and counts the rest. */
export function listRules(rules: readonly RuleLine[], width: number, height: number): StyledLine[] {
  const lines: StyledLine[] = [];
  for (const [index, rule] of rules.entries()) {
    const wrapped = wrapRule(rule, width);
    const rowsForCount = index < rules.length - 1 ? 1 : 0;
    if (lines.length + wrapped.length + rowsForCount > height)
      return [...lines, [blankSpan(MARK_COLUMNS), moreSpan(rules.length - index)]];
    lines.push(...wrapped);
  }
  return lines;
}
