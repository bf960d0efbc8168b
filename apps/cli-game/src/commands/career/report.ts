import {
  createServices,
  describeCareer,
  type CareerDescription,
  type FeatDescription,
} from '@void-gladiator/client';
import { getDisplayName, getRankNumeral, GLADIATORS } from '@void-gladiator/content';
import { formatFeatProgress } from '@void-gladiator/menus';
import { formatDuration, formatNumber } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import { printMessages } from '../../output/print-messages.ts';
import { formatHeading, formatTable, type ReportColumn } from '../../output/table.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';

const LIFETIME_COLUMNS: ReportColumn<CareerDescription['lifetime']>[] = [
  { title: 'Runs', align: 'right', cell: ({ runs }) => formatNumber(runs) },
  { title: 'Wins', align: 'right', cell: ({ wins }) => formatNumber(wins) },
  { title: 'Waves', align: 'right', cell: ({ wavesCleared }) => formatNumber(wavesCleared) },
  { title: 'Kills', align: 'right', cell: ({ kills }) => formatNumber(kills) },
  { title: 'Parries', align: 'right', cell: ({ parries }) => formatNumber(parries) },
  { title: 'Score', align: 'right', cell: ({ score }) => formatNumber(score) },
  { title: 'Time', align: 'right', cell: ({ ticks }) => formatDuration(ticks) },
];

const RANK_COLUMNS: ReportColumn<[string, number]>[] = [
  { title: 'Gladiator', align: 'left', cell: ([id]) => getDisplayName(GLADIATORS, id) },
  {
    title: 'Open rank',
    align: 'left',
    cell: ([, rank]) => (rank === 0 ? 'none' : getRankNumeral(rank)),
  },
];

const FEAT_COLUMNS: ReportColumn<FeatDescription>[] = [
  { title: 'Feat', align: 'left', cell: ({ name }) => name },
  {
    title: 'Progress',
    align: 'right',
    cell: (feat) => (feat.earned ? 'earned' : formatFeatProgress(feat)),
  },
  { title: 'Reward', align: 'left', cell: ({ reward }) => reward.text },
  { title: 'Goal', align: 'left', cell: ({ text }) => text },
];

function formatCareer(
  { feats, ranks, lifetime }: CareerDescription,
  display: DisplayOptions,
): string {
  const earnedCount = feats.filter(({ earned }) => earned).length;
  return [
    formatHeading(`Feats: ${earnedCount} of ${feats.length} earned`, display),
    ...formatTable(FEAT_COLUMNS, feats, display),
    '',
    formatHeading('Ranks', display),
    ...formatTable(RANK_COLUMNS, Object.entries(ranks), display),
    '',
    formatHeading('Lifetime', display),
    ...formatTable(LIFETIME_COLUMNS, [lifetime], display),
  ].join('\n');
}

/** Notices go to stderr. */
export function printCareer(format: 'text' | 'json', display: DisplayOptions): void {
  const { store, notices } = createServices(createTerminalPlatform());
  const career = describeCareer(store);
  console.log(format === 'json' ? JSON.stringify(career, null, 2) : formatCareer(career, display));
  printMessages(notices());
}
