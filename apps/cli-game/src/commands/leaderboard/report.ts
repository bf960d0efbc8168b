import { getGladiatorKind, listSeedFacts } from '@void-gladiator/content';
import { getCategoryNames } from '@void-gladiator/menus';
import { formatCount, formatDuration, formatNumber, toDay } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import { formatJson } from '../../output/format-json.ts';
import { showStatus } from '../../output/status-line.ts';
import { formatHeading, formatTable, toSafeText, type ReportColumn } from '../../output/table.ts';
import type { UnrankedRun } from './admit-run.ts';
import { buildLeaderboard, type Leaderboard } from './build-leaderboard.ts';
import type { RankedRun, Table } from './rank-runs.ts';

const listMarks = ({ outcome, slowed, continued, identical }: RankedRun): string =>
  [
    outcome === 'won' && 'won',
    slowed && 'slowed',
    continued && 'continued',
    identical && 'identical to another',
  ]
    .filter(Boolean)
    .join(', ');

const COLUMNS: ReportColumn<RankedRun>[] = [
  { title: '#', align: 'right', cell: ({ place }) => String(place) },
  { title: 'Player', align: 'left', cell: ({ player }) => player ?? '(no name)' },
  { title: 'Score', align: 'right', cell: ({ score }) => formatNumber(score) },
  { title: 'Wave', align: 'right', cell: ({ wave }) => String(wave) },
  { title: 'Time', align: 'right', cell: ({ ticks }) => formatDuration(ticks) },
  { title: 'Notes', align: 'left', cell: listMarks },
  { title: 'File', align: 'left', cell: ({ files }) => files.join(' + ') },
];

function describeTable(table: Table): string {
  const { mode, difficulty } = getCategoryNames({ ...table, gladiator: '', slowed: false });
  const gladiators = table.gladiators.map((id) => getGladiatorKind(id).name).join(' + ');
  if (table.day !== null) return `${mode} ${table.day}: ${gladiators}`;
  const seed = listSeedFacts(table).map(({ label, value }) => `${label.toLowerCase()} ${value}`);
  return `${table.coop ? 'Co-op' : mode}: ${[gladiators, `${difficulty} difficulty`, ...seed].join(', ')}`;
}

const describeUnranked = ({ files, player, message }: UnrankedRun): string[] => [
  `  ${files.join(' + ')}${player === null ? '' : ` (${player})`}`,
  `    ${message}`,
];

function formatLeaderboard(
  { tables, unranked, ignored }: Leaderboard,
  display: DisplayOptions,
): string {
  const safe = (text: string): string => toSafeText(text, display);
  const sections = tables.map((table) => [
    formatHeading(safe(describeTable(table)), display),
    ...formatTable(COLUMNS, table.runs, display),
  ]);
  if (unranked.length > 0)
    sections.push([
      formatHeading('Not ranked', display),
      ...unranked.flatMap(describeUnranked).map(safe),
    ]);
  if (sections.length === 0)
    sections.push([
      'No replays here yet. Add one with: void-gladiator export --out FOLDER/NAME.vgr',
    ]);
  if (ignored.length > 0)
    sections.push([
      `Ignored ${formatCount(ignored.length, 'other entry', 'other entries')}. Only .vgr files here and one folder down are read.`,
    ]);
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}

/** Progress goes to stderr. */
export function printLeaderboard(
  folder: string,
  format: 'text' | 'json',
  display: DisplayOptions,
): void {
  const leaderboard = buildLeaderboard(folder, toDay(new Date()), showStatus);
  showStatus('');
  console.log(
    format === 'json' ? formatJson(leaderboard) : formatLeaderboard(leaderboard, display),
  );
}
