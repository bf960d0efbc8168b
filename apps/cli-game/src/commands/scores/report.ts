import { createServices, loadDailyTries, measureStreaks } from '@void-gladiator/client';
import { formatSeedAndPool } from '@void-gladiator/content';
import { compareBests, getCategoryNames, formatOutcome } from '@void-gladiator/menus';
import {
  listResults,
  type CoopRecords,
  type PersonalBest,
  type Records,
  type RunResult,
} from '@void-gladiator/persistence';
import { formatCount, formatDuration, formatNumber, toDay } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import { formatJson } from '../../output/format-json.ts';
import { formatHeading, formatTable, type ReportColumn } from '../../output/table.ts';
import { printMessages } from '../../output/print-messages.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';
import { formatCoopRecords } from './coop-report.ts';

const LATEST_RUNS_SHOWN = 10;

const RESULT_COLUMNS: ReportColumn<PersonalBest | RunResult>[] = [
  { title: 'Score', align: 'right', cell: ({ score }) => formatNumber(score) },
  { title: 'Wave', align: 'right', cell: ({ wave }) => String(wave) },
  { title: 'Gladiator', align: 'left', cell: (run) => getCategoryNames(run).gladiator },
  { title: 'Difficulty', align: 'left', cell: (run) => getCategoryNames(run).difficulty },
  { title: 'Mode', align: 'left', cell: (run) => getCategoryNames(run).mode },
];

const RUN_COLUMNS: ReportColumn<RunResult>[] = [
  ...RESULT_COLUMNS,
  { title: 'Time', align: 'right', cell: ({ ticks }) => formatDuration(ticks) },
  { title: 'End', align: 'left', cell: formatOutcome },
  { title: 'Seed', align: 'left', cell: formatSeedAndPool },
];

interface Scores extends Records {
  daily: { streak: number; longestStreak: number; playedToday: boolean };
  coop: CoopRecords;
}

function formatDaily({ streak, longestStreak, playedToday }: Scores['daily']): string[] {
  if (longestStreak === 0) return [];
  const streaks = `${formatCount(streak, 'day')}, longest ${formatCount(longestStreak, 'day')}`;
  return ['', `Daily streak: ${streaks}. Today is ${playedToday ? 'played' : 'not played yet'}.`];
}

function formatScores({ bests, recent, daily, coop }: Scores, display: DisplayOptions): string {
  const rest = [...formatCoopRecords(coop, LATEST_RUNS_SHOWN, display), ...formatDaily(daily)];
  if (bests.length === 0 && recent.length === 0)
    return [coop.bests.length > 0 ? 'No solo runs yet.' : 'No runs yet.', ...rest].join('\n');
  const latest = recent.slice(0, LATEST_RUNS_SHOWN);
  const earlier = listResults({ bests, recent: latest }).slice(latest.length);
  const runTable = (title: string, results: RunResult[]): string[] =>
    results.length === 0
      ? []
      : ['', formatHeading(title, display), ...formatTable(RUN_COLUMNS, results, display)];
  return [
    formatHeading('Best', display),
    ...formatTable(RESULT_COLUMNS, bests.toSorted(compareBests), display),
    ...runTable('Latest runs', latest),
    ...runTable('Earlier runs that hold a best', earlier),
    ...rest,
  ].join('\n');
}

/** Prints the best results, the latest runs, co-op's records and the Daily's streak. Notices go to stderr. */
export function printScores(format: 'text' | 'json', display: DisplayOptions): void {
  const { store, notices } = createServices(createTerminalPlatform());
  const today = toDay(new Date());
  const tries = loadDailyTries(store);
  const { current, longest } = measureStreaks(tries, today);
  const playedToday = tries.some(({ day }) => day === today);
  const scores = {
    ...store.records(),
    daily: { streak: current, longestStreak: longest, playedToday },
    coop: store.coopRecords.load(),
  };
  console.log(format === 'json' ? formatJson(scores) : formatScores(scores, display));
  printMessages(notices());
}
