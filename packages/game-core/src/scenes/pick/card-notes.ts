// What the pick screen says under the cards: where the highlighted card leads.
import {
  SCHOOL_TIERS,
  SCHOOLS,
  UPGRADES,
  findPossibleFusion,
  getUpgradeKind,
  type Perk,
} from '@void-gladiator/content';
import type {
  CardSchoolView,
  CardView,
  Paragraph,
  PlayerView,
  TextSpan,
} from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';

const perkSpans = ({ name, text }: Perk): TextSpan[] => [
  { text: `${name}: `, tone: 'strong' },
  { text },
];

function schoolNote(after: CardSchoolView, player: PlayerView): Paragraph[] {
  const { id, name, count, tier, nextAt, completes } = after;
  const school = findById(SCHOOLS, id);
  if (!school) return [];
  const note = (status: TextSpan, ...rest: TextSpan[]): Paragraph[] => [
    [{ icon: id, text: `${name} ` }, status, ...rest],
  ];
  if (completes !== 'none')
    return note(
      { text: `${completes.toUpperCase()} now! `, tone: 'gold' },
      ...perkSpans(school[completes]),
    );
  if (tier === 'mastery')
    return note({
      text: `is mastered: its cards deal ×${SCHOOL_TIERS.masteryDamageScale} damage.`,
      tone: 'dim',
    });
  if (nextAt === null)
    return note({
      text: `cannot be mastered: a run holds at most ${SCHOOL_TIERS.maxMasteries} masteries.`,
      tone: 'dim',
    });
  if (player.schools?.some((before) => before.id === id && before.count === count))
    return note({
      text: `stays at ${count} of ${nextAt}: only different cards count.`,
      tone: 'dim',
    });
  const next = tier === 'none' ? 'bonus' : 'mastery';
  return note(
    { text: `${count} of ${nextAt} for its ${next}, `, tone: 'dim' },
    ...perkSpans(school[next]),
  );
}

function fusionNote({ id }: CardView, { build, banished = [] }: PlayerView): Paragraph[] {
  const held = build.map((card) => card.id ?? '');
  const parents = findById(UPGRADES, id)?.fusionOf?.map((parent) => getUpgradeKind(parent).name);
  if (parents)
    return [
      [
        { text: '★ A fusion! ', tone: 'fusion' },
        { text: `You keep ${parents.join(' and ')}. If you leave it, it soon returns.` },
      ],
    ];
  const recipe = findPossibleFusion(id, held, banished);
  if (!recipe || held.includes(id)) return [];
  const partner = getUpgradeKind(recipe.partner).name;
  const fusion = getUpgradeKind(recipe.fusion);
  const lead: TextSpan = held.includes(recipe.partner)
    ? { text: `With your ${partner}, the next offer has `, tone: 'gold' }
    : { text: `With ${partner} (not held), opens `, tone: 'dim' };
  return [
    [
      { text: '★ ', tone: 'fusion' },
      lead,
      { text: `${fusion.name}: `, tone: 'fusion' },
      { text: fusion.text },
    ],
  ];
}

export const cardNote = (card: CardView, player: PlayerView): Paragraph[] => [
  ...(card.schools ?? []).flatMap((school) => schoolNote(school, player)),
  ...fusionNote(card, player),
];
