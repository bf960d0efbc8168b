import { DIFFICULTIES, getDisplayName } from '@void-gladiator/content';
import { formatOutcome } from '@void-gladiator/menus';
import type { CoopBest, CoopMatchRecord, CoopRecords } from '@void-gladiator/persistence';
import { formatDuration, formatNumber } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import { formatHeading, formatTable, type ReportColumn } from '../../output/table.ts';

const DIFFICULTY_COLUMN: ReportColumn<{ difficulty: string }> = {
  title: 'Difficulty',
  align: 'left',
  cell: ({ difficulty }) => getDisplayName(DIFFICULTIES, difficulty),
};

const BEST_COLUMNS: ReportColumn<CoopBest>[] = [
  { title: 'Score', align: 'right', cell: ({ scoreMatch }) => formatNumber(scoreMatch.score) },
  { title: 'Wave', align: 'right', cell: ({ waveMatch }) => String(waveMatch.wave) },
  DIFFICULTY_COLUMN,
  { title: 'Players', align: 'right', cell: ({ playerCount }) => String(playerCount) },
];

const MATCH_COLUMNS: ReportColumn<CoopMatchRecord>[] = [
  { title: 'Score', align: 'right', cell: ({ score }) => formatNumber(score) },
  { title: 'Wave', align: 'right', cell: ({ wave }) => String(wave) },
  DIFFICULTY_COLUMN,
  { title: 'Time', align: 'right', cell: ({ ticks }) => formatDuration(ticks) },
  {
    title: 'End',
    align: 'left',
    cell: (match) => formatOutcome({ ...match, continuedLater: false }),
  },
  {
    title: 'Party',
    align: 'left',
    cell: ({ players }) => players.map(({ name }) => name).join(', '),
  },
];

/** Returns no lines if no co-op match has been played. */
export function formatCoopRecords(
  { bests, recent }: CoopRecords,
  maxMatches: number,
  display: DisplayOptions,
): string[] {
  if (bests.length === 0) return [];
  return [
    '',
    formatHeading('Best in co-op', display),
    ...formatTable(BEST_COLUMNS, bests, display),
    '',
    formatHeading('Latest co-op matches', display),
    ...formatTable(MATCH_COLUMNS, recent.slice(0, maxMatches), display),
  ];
}
