// The Codex's feats and lifetime figures.
import type { GalleryItem, Paragraph } from '@void-gladiator/protocol';
import { formatDuration, formatNumber, type Tab } from '@void-gladiator/ui';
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
      [{ text: reward.text, tone: 'accent' }],
    ],
  };
}

/** The feats that are still to earn come first. */
export const createFeatsTab = ({ feats }: CodexProgress): Tab =>
  createGroupedGalleryTab(
    'Feats',
    [false, true].map((earned) => feats.filter((feat) => feat.earned === earned).map(featItem)),
    'To earn, or earned',
  );

export function createTotalsTab({ lifetime, feats }: CodexProgress): Tab {
  const figures = {
    Runs: formatNumber(lifetime.runs),
    Wins: formatNumber(lifetime.wins),
    'Waves cleared': formatNumber(lifetime.wavesCleared),
    Kills: formatNumber(lifetime.kills),
    Parries: formatNumber(lifetime.parries),
    Score: formatNumber(lifetime.score),
    'Time in the arena': formatDuration(lifetime.ticks),
    'Feats earned': `${feats.filter(({ earned }) => earned).length} of ${feats.length}`,
  };
  return {
    label: 'Totals',
    blocks: () => [
      { type: 'line', text: 'Your whole career', tone: 'accent' },
      { type: 'gap' },
      {
        type: 'facts',
        facts: Object.entries(figures).map(([label, value]) => ({ label, value, tone: 'strong' })),
      },
      { type: 'gap' },
      { type: 'text', text: 'Practice and Training count for nothing here.', tone: 'dim' },
    ],
  };
}
