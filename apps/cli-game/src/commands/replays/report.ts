import { createServices } from '@void-gladiator/client';
import { getDailyDay } from '@void-gladiator/content';
import { getCategoryNames } from '@void-gladiator/menus';
import { formatDate, formatDuration, formatNumber } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import { formatJson } from '../../output/format-json.ts';
import { printMessages } from '../../output/print-messages.ts';
import { formatTable, type ReportColumn } from '../../output/table.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';
import { listRuns, type ListedRun, type RunFacts } from './list-runs.ts';

const USAGE = 'replay, verify, export and play --ghost take these names in place of a file.';

const getNames = ({ options }: RunFacts): ReturnType<typeof getCategoryNames> =>
  getCategoryNames({ ...options, gladiator: options.gladiators[0] ?? '', slowed: false });

const isCoop = ({ options }: RunFacts): boolean => options.names !== undefined;

function describeSeedAndMarks(run: RunFacts): string {
  const marks = [
    run.practice && 'practice',
    run.sittings > 1 && 'continued',
    run.outcome === null && 'cut off',
    run.otherRules && 'other rules',
  ].filter(Boolean);
  const seed = getDailyDay(run.options) ?? run.options.seed;
  return marks.length > 0 ? `${seed} (${marks.join(', ')})` : seed;
}

const factColumn = (
  title: string,
  align: 'left' | 'right',
  cell: (run: RunFacts) => string,
): ReportColumn<ListedRun> => ({ title, align, cell: ({ run }) => (run ? cell(run) : '') });

const COLUMNS: ReportColumn<ListedRun>[] = [
  { title: 'Name', align: 'left', cell: ({ name, aliases }) => [name, ...aliases].join(' ') },
  { title: 'Date (UTC)', align: 'left', cell: ({ playedAt }) => formatDate(playedAt) },
  factColumn('Score', 'right', ({ score }) => formatNumber(score)),
  factColumn('Wave', 'right', ({ wave }) => String(wave)),
  factColumn('Length', 'right', ({ ticks }) => formatDuration(ticks)),
  factColumn('Mode', 'left', (run) => (isCoop(run) ? 'Co-op' : getNames(run).mode)),
  factColumn('Gladiator', 'left', (run) => getNames(run).gladiator),
  {
    title: 'Seed',
    align: 'left',
    cell: ({ run }) => (run ? describeSeedAndMarks(run) : '(cannot be read)'),
  },
];

const formatRuns = (runs: ListedRun[], display: DisplayOptions): string =>
  runs.length === 0
    ? 'No replays yet.'
    : [...formatTable(COLUMNS, runs, display), '', USAGE].join('\n');

/** Prints the runs that have a replay, newest first. Notices go to stderr. */
export function printReplays(format: 'text' | 'json', display: DisplayOptions): void {
  const services = createServices(createTerminalPlatform());
  const replays = listRuns(services);
  console.log(format === 'json' ? formatJson({ replays }) : formatRuns(replays, display));
  printMessages([...replays.flatMap(({ problem }) => problem ?? []), ...services.notices()]);
}
