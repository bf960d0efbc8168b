// The panel in the form that it takes below a wide board: its rules and notes run on in rows.
import type { KeyLabels, SidePanelPart } from '@void-gladiator/protocol';
import { fillKeyPlaceholders } from '@void-gladiator/ui';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import {
  blankSpan,
  lineWidth,
  paintLine,
  styledSpan,
  type StyledLine,
} from '../screens/styled-line.ts';
import { TONE_STYLES } from '../screens/tone-styles.ts';
import { wrapStyledText } from '../screens/word-wrap.ts';
import { listExplanations } from './explanation-lines.ts';
import { moreSpan, ruleOnOneLine } from './rule-lines.ts';

const SEPARATOR = styledSpan(' · ', { fg: THEME.dim });
const HEADING_STYLE = { ...TONE_STYLES.dim, bold: true };
const SPACE = blankSpan(1);
/** The room that is kept for a rule that the player has yet to form. */
const SPARE_RULE: StyledLine = [blankSpan('+ SKULL IS DEFEAT'.length)];
const MIN_ROWS = 2;
/** No window has room for more, and a crowded board can make thousands. */
const MAX_RULES = 100;

/** An item is a heading, a rule or a line of a note. It is never split between rows. */
function listItems(
  parts: readonly SidePanelPart[],
  width: number,
  fillText: (text: string) => string,
): StyledLine[] {
  return parts.flatMap((part) => {
    if (part.type === 'rules') return part.rules.slice(0, MAX_RULES).map(ruleOnOneLine);
    if (part.type === 'heading') return [[styledSpan(fillText(part.text), HEADING_STYLE)]];
    if (part.type !== 'text') return [];
    return wrapStyledText(fillText(part.text), TONE_STYLES[part.tone], width);
  });
}

function packRows(items: readonly StyledLine[], width: number): StyledLine[] {
  const rows: StyledLine[] = [];
  for (const item of items) {
    const joined = [...(rows.at(-1) ?? []), SEPARATOR, ...item];
    if (rows.length > 0 && lineWidth(joined) <= width) rows.splice(-1, 1, joined);
    else rows.push(item);
  }
  return rows;
}

const countUnlistedRules = (parts: readonly SidePanelPart[]): number =>
  parts.reduce(
    (sum, part) => sum + (part.type === 'rules' ? Math.max(0, part.rules.length - MAX_RULES) : 0),
    0,
  );

/** Explanations have rows of their own, after the rest. */
const layOutExplanations = (
  parts: readonly SidePanelPart[],
  room: { width: number; height: number },
  fillText: (text: string) => string,
): StyledLine[] =>
  parts.flatMap((part) =>
    part.type === 'explanations' ? listExplanations(part, room, fillText) : [],
  );

/** The further rows that a panel would use to show all of its explanations. */
export const countExplanationRows = (parts: readonly SidePanelPart[], width: number): number =>
  layOutExplanations(parts, { width, height: Infinity }, (text) => text).length;

/** The rows that a panel needs below a board, with room for one more rule. */
export function countRuleStripRows(parts: readonly SidePanelPart[], width: number): number {
  if (countUnlistedRules(parts) > 0) return Infinity;
  const items = [...listItems(parts, width, (text) => text), SPARE_RULE];
  return Math.max(MIN_ROWS, packRows(items, width).length);
}

/** Paints as many items as fit, and counts the rest. A space sets each row off from a border. */
export function paintRuleStrip(
  canvas: CellCanvas,
  { column, row, width, height }: CellRect,
  parts: readonly SidePanelPart[],
  keys: KeyLabels,
): void {
  const fillText = (text: string): string => fillKeyPlaceholders(text, keys);
  const items = listItems(parts, width, fillText);
  const total = items.length + countUnlistedRules(parts);
  const rowsOf = (count: number): StyledLine[] => {
    const more = count < total ? [[moreSpan(total - count)]] : [];
    return packRows([...items.slice(0, count), ...more], width);
  };
  let count = items.length;
  while (count > 0 && rowsOf(count).length > height) count--;
  const rows = rowsOf(count);
  const explanations = layOutExplanations(parts, { width, height: height - rows.length }, fillText);
  // With no row to spare, the count of the explanations may still fit after the last rule.
  const lines =
    rows.length < height ? [...rows, ...explanations] : packRows([...rows, ...explanations], width);
  lines
    .slice(0, height)
    .forEach((line, index) => paintLine(canvas, column - 1, row + index, [SPACE, ...line, SPACE]));
}
