import { getGladiatorKind, getGunDescription } from '@void-gladiator/content';
import type { GladiatorShowcase, LabelledValue } from '@void-gladiator/protocol';

/** The gladiator who is selected on the title. */
export interface ChosenGladiator extends Pick<GladiatorShowcase, 'lock' | 'isNew'> {
  id: string;
}

const stat = (label: string, value: number): LabelledValue => ({
  label,
  value: String(value),
  tone: 'strong',
});

/** `tick` drives the pictures' animations. */
export function projectShowcase(
  { id, lock, isNew }: ChosenGladiator,
  tick: number,
): GladiatorShowcase {
  const { name, text, stats, special } = getGladiatorKind(id);
  const volley = stats.shotsPerVolley > 1 ? `${stats.shotsPerVolley}×` : '';
  return {
    figure: { id, pose: lock === null ? 'ready' : 'locked', tick },
    name,
    text,
    lock,
    isNew,
    hearts: stats.maxHealth,
    stats: [
      stat('Speed', stats.unitsPerSecond),
      stat('Dashes', stats.dashes),
      stat('Shots a second', stats.shotsPerSecond),
    ],
    gun: {
      label: 'Gun',
      ...getGunDescription(id),
      footnote: `${volley}${stats.damage} damage · range ${stats.range}`,
    },
    special: {
      label: 'Special',
      name: special.name,
      text: special.text,
      footnote: '{special} when charged',
    },
  };
}
