import type { CalendarBlock, CalendarDay, CalendarMark } from '@void-gladiator/protocol';
import { hasManyColors, type CellStyle } from '../../canvas/canvas.ts';
import { THEME } from '../../canvas/theme.ts';
import {
  blankSpan,
  centreLine,
  padRows,
  styledSpan,
  withBackground,
  withHitRegion,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

/** Two digits and a mark, between the brackets of the selection. */
const DAY_WIDTH = 5;
const ARROW_WIDTH = 3;
const MAX_WEEKS = 6;
export const CALENDAR_WIDTH = 7 * DAY_WIDTH;

/** Behind the days that count for a streak, which then join into a band. */
const STREAK_BACKGROUND = 0x1c3f33;

const FOCUS_STYLE: CellStyle = { fg: THEME.void, bg: THEME.accent };

const MARK_STYLES: Record<CalendarMark['kind'], CellStyle> = {
  played: { fg: THEME.good },
  won: TONE_STYLES.gold,
  late: TONE_STYLES.plain,
};

const markSpan = ({ kind, glyph }: CalendarMark, { ascii }: BlockLayoutContext): StyledLine => [
  styledSpan(ascii ? glyph.ascii : glyph.unicode, MARK_STYLES[kind]),
];

function numberStyle({ id, isToday, mark }: CalendarDay): CellStyle {
  if (isToday) return TONE_STYLES.accent;
  if (mark) return TONE_STYLES.strong;
  return id === null ? { fg: THEME.frame } : TONE_STYLES.plain;
}

function layOutDay(
  day: CalendarDay | null,
  { selected, hasFocus }: CalendarBlock,
  space: BlockLayoutContext,
): StyledLine {
  if (day === null) return [blankSpan(DAY_WIDTH)];
  const { id, number, mark } = day;
  const isSelected = id === selected;
  const bracket = (glyph: string): StyledLine => [
    styledSpan(isSelected ? glyph : ' ', TONE_STYLES.accent),
  ];
  let line: StyledLine = [
    ...bracket('['),
    styledSpan(String(number).padStart(2), numberStyle(day)),
    ...(mark ? markSpan(mark, space) : [blankSpan(1)]),
    ...bracket(']'),
  ];
  if (isSelected && hasFocus) line = line.map(({ text }) => styledSpan(text, FOCUS_STYLE));
  if (mark && mark.kind !== 'late' && hasManyColors(space.colors))
    line = withBackground(line, STREAK_BACKGROUND);
  return id === null ? line : withHitRegion(line, id);
}

function layOutHeading({ month, previousMonthId, nextMonthId }: CalendarBlock): StyledLine {
  const arrow = (glyph: string, id: string | null): StyledLine =>
    id === null
      ? [blankSpan(ARROW_WIDTH)]
      : withHitRegion(centreLine([styledSpan(glyph, TONE_STYLES.accent)], ARROW_WIDTH), id);
  return [
    ...arrow('◂', previousMonthId),
    ...centreLine([styledSpan(month, TONE_STYLES.strong)], CALENDAR_WIDTH - 2 * ARROW_WIDTH),
    ...arrow('▸', nextMonthId),
  ];
}

/** It has room for six weeks, so that the legend stays where it is from month to month. */
export function layOutCalendar(block: CalendarBlock, space: BlockLayoutContext): StyledLine[] {
  const weekdays = block.weekdays.map((name) =>
    styledSpan(` ${name}`.padEnd(DAY_WIDTH), TONE_STYLES.dim),
  );
  const weeks = block.weeks.flatMap((week) => [
    week.flatMap((day) => layOutDay(day, block, space)),
    [],
  ]);
  const legend = block.legend.flatMap((mark) => [
    blankSpan(1),
    ...markSpan(mark, space),
    styledSpan(` ${mark.name}  `, TONE_STYLES.dim),
  ]);
  return [
    layOutHeading(block),
    [],
    weekdays,
    ...padRows(weeks, 2 * MAX_WEEKS),
    centreLine(legend, CALENDAR_WIDTH),
  ];
}
