// The player's build during a fight: a line on the bottom wall, or a sidebar if the window is wide.
import type { OwnedUpgradeView, PlayerView, SchoolView } from '@void-gladiator/protocol';
import { truncateText } from '@void-gladiator/ui';
import type { ArenaPaintContext } from '../arena/paint-context.ts';
import type { CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { findIcon, iconSpans, layOutSpan, type IconSet } from '../screens/rich-text.ts';
import {
  joinColumns,
  justifyLine,
  paintLine,
  type StyledLine,
  type StyledSpan,
} from '../screens/styled-line.ts';
import { boldSpan, plainSpan } from './hud-spans.ts';

const MIN_NAME_COLUMN_WIDTH = 11;

const iconSetOf = ({ looks, canvas }: ArenaPaintContext): IconSet => ({
  icons: looks.icons,
  ascii: canvas.ascii,
});

function progressSpan({ id, count, tier, nextAt }: SchoolView, icons: IconSet): StyledSpan {
  if (tier === 'mastery') return boldSpan('★', THEME.gold);
  return plainSpan(nextAt === null ? `${count}` : `${count}/${nextAt}`, findIcon(id, icons)?.color);
}

/** Each school's mark and count. A mastered school has its name instead. */
export function schoolSummarySpans(
  context: ArenaPaintContext,
  { schools = [] }: PlayerView,
): StyledSpan[] {
  const icons = iconSetOf(context);
  const spans = schools.flatMap((school) => [
    ...(school.tier === 'mastery'
      ? layOutSpan(
          { icon: school.id, text: school.name.toUpperCase() },
          { ...icons, width: MIN_NAME_COLUMN_WIDTH },
        )
      : [...iconSpans(school.id, icons), progressSpan(school, icons)]),
    plainSpan(' '),
  ]);
  return spans.length === 0 ? [] : [plainSpan(' '), ...spans];
}

const headingLine = (text: string, width: number): StyledLine => [
  boldSpan(`${text} `, THEME.dim),
  plainSpan('─'.repeat(width - text.length - 1), THEME.faint),
];

function cardLine({ name, count }: OwnedUpgradeView, width: number): StyledLine {
  const times = count > 1 ? ` ×${count}` : '';
  return [
    plainSpan(truncateText(name, width - times.length), THEME.plain),
    plainSpan(times, THEME.accent),
  ];
}

/** A long build takes two columns if there is the width. The oldest cards are the first to go. */
function cardLines(
  build: readonly OwnedUpgradeView[],
  width: number,
  height: number,
): StyledLine[] {
  const columnCount = build.length > height && width >= 2 * MIN_NAME_COLUMN_WIDTH ? 2 : 1;
  const columnWidth = Math.floor((width + 1) / columnCount);
  const room = height * columnCount;
  const hidden = build.length > room ? build.length - room + 1 : 0;
  const lines = [
    ...(hidden > 0 ? [[plainSpan(`${hidden} earlier`)]] : []),
    ...build.slice(hidden).map((card) => cardLine(card, columnWidth - 1)),
  ];
  const rows = Math.ceil(lines.length / columnCount);
  return joinColumns([
    { lines: lines.slice(0, rows), width: Math.min(width, columnWidth) },
    { lines: lines.slice(rows), width: 0 },
  ]);
}

export function paintBuildSidebar(
  context: ArenaPaintContext,
  area: CellRect,
  { build, schools = [] }: PlayerView,
): void {
  if (build.length === 0) return;
  const { column, row, width, height } = area;
  const space = { ...iconSetOf(context), width };
  const schoolLines = schools.map((school) =>
    justifyLine(
      layOutSpan({ icon: school.id, text: school.name }, space),
      [progressSpan(school, space)],
      width,
    ),
  );
  const head = [
    ...(schools.length > 0 ? [headingLine('SCHOOLS', width), ...schoolLines] : []),
    headingLine('BUILD', width),
  ];
  [...head, ...cardLines(build, width, Math.max(1, height - head.length))].forEach((line, index) =>
    paintLine(context.canvas, column, row + index, line),
  );
}
