// The Codex's edicts and ranks, which both make a run harder for more score.
import { getDisplayName, GLADIATORS, RANKS, type Edict } from '@void-gladiator/content';
import type { GalleryItem, Paragraph } from '@void-gladiator/protocol';
import { LOCKED_BADGE, type CodexProgress } from './codex-progress.ts';

const scoreBonusParagraph = (bonus: number): Paragraph => [
  { text: `+${Math.round(bonus * 100)}% score`, tone: 'gold' },
];

export const edictItem = ({ words, text, scoreBonus }: Edict): GalleryItem => ({
  id: `edict:${words}`,
  label: { icon: 'edict', text: words, tone: 'plain' },
  summary: text,
  description: [
    [{ icon: 'edict', text: words, tone: 'strong' }],
    [],
    [{ text }],
    scoreBonusParagraph(scoreBonus),
    [],
    [
      {
        text: 'The Emperor offers edicts after each act. One that you accept lasts for the rest of the run.',
        tone: 'dim',
      },
    ],
  ],
});

export const listRankItems = ({ ranks }: CodexProgress): GalleryItem[] =>
  RANKS.map(({ numeral, name, text, scoreBonus }, index) => {
    const openFor = Object.keys(ranks)
      .filter((id) => (ranks[id] ?? 0) > index)
      .map((id) => getDisplayName(GLADIATORS, id));
    const below = RANKS[index - 1];
    const win = below ? `Win at rank ${below.numeral}` : 'Win the Campaign';
    return {
      id: `rank:${numeral}`,
      label: { text: `${numeral.padEnd(4)} ${name}`, tone: openFor.length > 0 ? 'plain' : 'dim' },
      ...(openFor.length === 0 && { badge: LOCKED_BADGE }),
      summary: text,
      description: [
        [{ text: `Rank ${numeral}: ${name}`, tone: 'strong' }],
        [],
        [{ text }],
        scoreBonusParagraph(scoreBonus),
        ...(below ? [[{ text: 'It adds to every rank below it.', tone: 'dim' as const }]] : []),
        [],
        [
          openFor.length > 0
            ? { text: `Open for ${openFor.join(', ')}.`, tone: 'accent' }
            : { text: 'Locked.', tone: 'danger' },
        ],
        [{ text: `${win}, at Gladiator difficulty or above, to open it for that gladiator.` }],
      ],
    };
  });
