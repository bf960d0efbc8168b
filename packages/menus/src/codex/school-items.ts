import { getSchool, SCHOOL_TIERS } from '@void-gladiator/content';
import type { GalleryItem, Paragraph, SchoolTier } from '@void-gladiator/protocol';

const { maxMasteries, masteryDamageScale } = SCHOOL_TIERS;

/** `reached` marks the perks that a player has. */
export function schoolItem(id: string, reached: SchoolTier = 'none'): GalleryItem {
  const school = getSchool(id);
  const perk = (tier: 'bonus' | 'mastery', isHeld: boolean): Paragraph[] => [
    [],
    [
      { text: school[tier].name, tone: isHeld ? 'gold' : 'strong' },
      isHeld
        ? { text: `  Your ${tier}`, tone: 'gold' }
        : { text: `  ${tier}, at ${SCHOOL_TIERS[tier]} cards`, tone: 'dim' },
    ],
    [{ text: school[tier].text }],
  ];
  return {
    id: `school:${id}`,
    label: { icon: id, text: school.name },
    summary: school.text,
    description: [
      [
        { icon: id, text: school.name },
        { text: `  ${school.text}`, tone: 'dim' },
      ],
      ...perk('bonus', reached !== 'none'),
      ...perk('mastery', reached === 'mastery'),
      [],
      [
        {
          text: `A mastery also makes its school’s cards deal ×${masteryDamageScale} damage. A run holds at most ${maxMasteries} masteries. Only different cards count.`,
          tone: 'dim',
        },
      ],
    ],
  };
}
