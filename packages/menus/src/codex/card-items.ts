import {
  findFusionUsing,
  getCardIcon,
  getSchool,
  getUpgradeKind,
  SCHOOLS,
  STAT_LABELS,
  UPGRADES,
  type StatChange,
} from '@void-gladiator/content';
import type { GalleryItem, Paragraph, TextSpan } from '@void-gladiator/protocol';
import {
  findOpeningFeat,
  howToUnlock,
  LOCKED_BADGE,
  type CodexProgress,
} from './codex-progress.ts';

const signed = (value: number): string => `${value < 0 ? '-' : '+'}${Math.round(Math.abs(value))}`;

/** `Rate +30%`. It is `null` for an amount in arena units, which a card's text describes instead. */
function formatChange(change: StatChange): string | null {
  const { label, format } = STAT_LABELS[change.stat];
  if ('times' in change)
    return format === 'switch' ? null : `${label} ${signed((change.times - 1) * 100)}%`;
  if (format === 'percent') return `${label} ${signed(change.add * 100)}%`;
  return format === 'count' ? `${label} ${signed(change.add)}` : null;
}

const cardName = (id: string): TextSpan => {
  const { name, schools, fusionOf } = getUpgradeKind(id);
  return { icon: schools[0], text: name, tone: fusionOf ? 'fusion' : 'strong' };
};

function fusionParagraphs(id: string): Paragraph[] {
  const parents = getUpgradeKind(id).fusionOf;
  if (parents) {
    const described = parents.map((parent) => [
      cardName(parent),
      { text: `: ${getUpgradeKind(parent).text}` },
    ]);
    return [[], [{ text: 'Offered once you hold both of these:', tone: 'dim' }], ...described];
  }
  const recipe = findFusionUsing(id);
  if (!recipe) return [];
  return [
    [],
    [
      { text: 'With ', tone: 'dim' },
      cardName(recipe.partner),
      { text: ' it opens the fusion', tone: 'dim' },
    ],
    [cardName(recipe.fusion), { text: `: ${getUpgradeKind(recipe.fusion).text}` }],
  ];
}

export function cardItem(id: string): GalleryItem {
  const { name, icon, schools, text, limit, bargain, fusionOf, changes = [] } = getUpgradeKind(id);
  const { look, name: iconName } = getCardIcon(icon);
  const figures = changes.flatMap((change) => formatChange(change) ?? []).join(' · ');
  return {
    id,
    label: { ...cardName(id), tone: fusionOf ? 'fusion' : 'plain' },
    summary: fusionOf?.map((parent) => getUpgradeKind(parent).name).join(' + ') ?? text,
    description: [
      [
        { text: name, tone: cardName(id).tone },
        { text: bargain ? '  Bargain' : '', tone: 'danger' },
      ],
      [
        ...schools.map((school) => ({ icon: school, text: `${getSchool(school).name}  ` })),
        { icon: look, text: iconName, tone: 'dim' },
      ],
      [],
      [{ text }],
      ...(figures === '' ? [] : [[{ text: figures, tone: 'strong' as const }]]),
      ...(limit > 1 ? [[{ text: `It can be taken ${limit} times.`, tone: 'dim' as const }]] : []),
      ...fusionParagraphs(id),
    ],
  };
}

function lockableCardItem(id: string, progress: CodexProgress): GalleryItem {
  const item = cardItem(id);
  const feat = findOpeningFeat(progress, 'card', id);
  if (!feat) return item;
  return {
    ...item,
    label: { ...item.label, tone: 'dim' },
    badge: LOCKED_BADGE,
    description: [...item.description, ...howToUnlock(feat)],
  };
}

/** The cards other than fusions, grouped by their first school. */
export const listCardItems = (progress: CodexProgress): GalleryItem[][] =>
  Object.keys(SCHOOLS).map((school) =>
    Object.entries(UPGRADES)
      .filter(([, { schools, fusionOf }]) => schools[0] === school && !fusionOf)
      .map(([id]) => lockableCardItem(id, progress)),
  );

export const listFusionItems = (): GalleryItem[] =>
  Object.entries(UPGRADES).flatMap(([id, { fusionOf }]) => (fusionOf ? [cardItem(id)] : []));
