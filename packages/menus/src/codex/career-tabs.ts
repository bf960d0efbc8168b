// The Codex's feats and lifetime figures.
import {
  describeReward,
  describeRewardToEarn,
  explainReward,
  getDisplayName,
  GLADIATORS,
  RANKS,
} from '@void-gladiator/content';
import type { GalleryItem, Paragraph, ScreenBlock } from '@void-gladiator/protocol';
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import { formatNumber, type Tab } from '@void-gladiator/ui';
import { formatFeatProgress, type CodexFeat, type CodexProgress } from './codex-progress.ts';
import { createGroupedGalleryTab } from './gallery-tab.ts';

const METER_CELLS = 20;

function progressParagraph(feat: CodexFeat): Paragraph {
  const { best, target } = feat.progress;
  if (feat.earned) return [{ text: '★ Earned', tone: 'gold' }];
  if (target === 1) return [{ text: 'Not earned yet', tone: 'dim' }];
  const full = Math.floor((best / target) * METER_CELLS);
  return [
    { text: '▰'.repeat(full), tone: 'accent' },
    { text: '▱'.repeat(METER_CELLS - full), tone: 'dim' },
    { text: `  ${formatFeatProgress(feat)}`, tone: 'strong' },
  ];
}

function featItem(feat: CodexFeat): GalleryItem {
  const { id, name, text, earned, progress, reward } = feat;
  const percent = Math.floor((100 * progress.best) / progress.target);
  return {
    id,
    label: { text: name, tone: earned ? 'gold' : 'plain' },
    badge: earned
      ? { text: '★', tone: 'gold' }
      : { text: percent > 0 ? `${percent}%` : '', tone: 'dim' },
    summary: text,
    description: [
      [{ text: name, tone: 'strong' }],
      [],
      [{ text }],
      [],
      progressParagraph(feat),
      [],
      [{ text: earned ? describeReward(reward) : describeRewardToEarn(reward), tone: 'accent' }],
      [{ text: explainReward(reward) }],
    ],
  };
}

/** The feats that are still to earn come first. */
export const createFeatsTab = ({ feats }: CodexProgress): Tab =>
  createGroupedGalleryTab(
    'Feats',
    [false, true].map((earned) => feats.filter((feat) => feat.earned === earned).map(featItem)),
    'Next group',
  );

function formatHoursAndMinutes(ticks: number): string {
  const minutes = Math.floor(ticks / TICKS_PER_SECOND / 60);
  return `${formatNumber(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

const titledFacts = (title: string, facts: [label: string, value: string][]): ScreenBlock[] => [
  { type: 'line', text: title, tone: 'accent' },
  { type: 'gap' },
  { type: 'facts', facts: facts.map(([label, value]) => ({ label, value, tone: 'strong' })) },
];

export function createTotalsTab({ lifetime, feats, ranks }: CodexProgress): Tab {
  const figures = {
    Runs: formatNumber(lifetime.runs),
    Wins: formatNumber(lifetime.wins),
    'Waves cleared': formatNumber(lifetime.wavesCleared),
    Kills: formatNumber(lifetime.kills),
    Parries: formatNumber(lifetime.parries),
    Score: formatNumber(lifetime.score),
    'Time in the arena': formatHoursAndMinutes(lifetime.ticks),
    'Feats earned': `${feats.filter(({ earned }) => earned).length} of ${feats.length}`,
  };
  const openRanks = Object.entries(ranks).map(([id, rank]): [string, string] => [
    getDisplayName(GLADIATORS, id),
    RANKS[rank - 1]?.numeral ?? 'none',
  ]);
  return {
    label: 'Totals',
    blocks: () => [
      {
        type: 'columns',
        left: titledFacts('Your whole career', Object.entries(figures)),
        right: titledFacts('Highest open rank', openRanks),
      },
      { type: 'gap' },
      { type: 'text', text: 'Training, co-op and practice runs are not counted.', tone: 'dim' },
    ],
  };
}
