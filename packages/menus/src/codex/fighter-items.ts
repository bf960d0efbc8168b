// The Codex's gladiators and enemies.
import { ENEMIES, GLADIATORS, LOOKS, RANKS, type EnemyKind } from '@void-gladiator/content';
import type { GalleryItem, Paragraph } from '@void-gladiator/protocol';
import { capitalize } from '@void-gladiator/shared';
import { formatCount } from '@void-gladiator/ui';
import {
  findOpeningFeat,
  howToUnlock,
  LOCKED_BADGE,
  type CodexProgress,
} from './codex-progress.ts';

export const listGladiatorItems = (progress: CodexProgress): GalleryItem[] =>
  Object.entries(GLADIATORS).map(([id, { name, text, stats, special }]) => {
    const feat = findOpeningFeat(progress, 'gladiator', id);
    const rank = RANKS[(progress.ranks[id] ?? 0) - 1];
    const figures = [
      formatCount(stats.maxHealth, 'heart'),
      formatCount(stats.dashes, 'dash', 'dashes'),
      ...(rank ? [`rank ${rank.numeral} open`] : []),
    ];
    return {
      id,
      label: { text: name, tone: feat ? 'dim' : 'plain' },
      ...(feat && { badge: LOCKED_BADGE }),
      summary: text,
      look: LOOKS.actors[id],
      description: [
        [
          { text: name, tone: 'strong' },
          { text: `  ${figures.join(' · ')}`, tone: 'dim' },
        ],
        [{ text }],
        [],
        [{ icon: 'special', text: `${special.name}: `, tone: 'gold' }, { text: special.text }],
        ...(feat ? howToUnlock(feat) : []),
      ],
    };
  });

const RANK_NAMES: Record<EnemyKind['rank'], string> = {
  common: 'enemy',
  elite: 'elite',
  boss: 'boss',
};

function enemyItem(id: string, { name, rank, tip }: EnemyKind, isMet: boolean): GalleryItem {
  const heading = (text: string): Paragraph => [
    { text, tone: 'strong' },
    { text: `  ${capitalize(RANK_NAMES[rank])}`, tone: 'dim' },
  ];
  const row = { id, ...(rank !== 'common' && { badge: { text: rank, tone: 'dim' as const } }) };
  if (isMet)
    return {
      ...row,
      label: { text: name },
      summary: tip,
      look: LOOKS.actors[id],
      description: [heading(name), [{ text: tip }]],
    };
  const advice =
    rank === 'boss'
      ? 'Each act ends with one of its bosses, and the seed chooses which.'
      : 'It waits in a later wave.';
  return {
    ...row,
    label: { text: '?', tone: 'dim' },
    summary: '',
    description: [heading('Not met yet'), [{ text: `${advice} Meet it to read about it here.` }]],
  };
}

/** The enemies, grouped by rank. Those that the player has not met are hidden. */
export const listEnemyItems = ({ met }: CodexProgress): GalleryItem[][] =>
  Object.keys(RANK_NAMES).map((rank) =>
    Object.entries(ENEMIES)
      .filter(([, kind]) => kind.rank === rank && kind.partOf === undefined)
      .map(([id, kind]) => enemyItem(id, kind, met.includes(id))),
  );
