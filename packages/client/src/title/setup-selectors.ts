// The title's entries that choose the gladiator, the difficulty and the rank.
import {
  DIFFICULTIES,
  getDifficulty,
  getGladiatorKind,
  getRankNumeral,
  GLADIATORS,
  RANKS,
  type Feat,
} from '@void-gladiator/content';
import type { TitleEntry } from '@void-gladiator/game-core';
import { cycleItem, withoutRequests } from '@void-gladiator/ui';

export const describeLock = ({ name, text }: Feat): string => `Locked. Earn ${name}: ${text}`;

/** `lock` is the feat that opens the gladiator, if it is still locked. */
export function gladiatorSelector(
  id: string,
  lock: Feat | null,
  onChange: (id: string) => void,
): TitleEntry {
  const { name, text, special } = getGladiatorKind(id);
  return {
    id: 'gladiator',
    label: lock ? 'Locked' : 'Gladiator',
    value: name,
    description: lock ? [describeLock(lock), text] : [text, `${special.name}: ${special.text}`],
    adjust: withoutRequests((by) => onChange(cycleItem(Object.keys(GLADIATORS), id, by))),
  };
}

export function difficultySelector(id: string, onChange: (id: string) => void): TitleEntry {
  const { name, text } = getDifficulty(id);
  return {
    id: 'difficulty',
    label: 'Difficulty',
    value: name,
    description: [text],
    adjust: withoutRequests((by) => onChange(cycleItem(Object.keys(DIFFICULTIES), id, by))),
  };
}

function describeRank(rank: number, openRank: number): string[] {
  const active = RANKS.slice(0, rank);
  const latest = active.at(-1);
  if (!latest)
    return [
      openRank === 0
        ? 'A win at Gladiator difficulty or above opens this gladiator’s rank I'
        : `This gladiator has opened rank ${getRankNumeral(openRank)}`,
      'Each rank adds a condition to the Campaign, and raises the score',
    ];
  const bonus = Math.round(100 * active.reduce((sum, { scoreBonus }) => sum + scoreBonus, 0));
  return [
    latest.text,
    `${latest.name}${rank > 1 ? ', and every lower rank’s condition' : ''} · +${bonus}% score`,
  ];
}

/** Offers no rank, and each rank up to `openRank`. */
export function rankSelector(
  rank: number,
  openRank: number,
  onChange: (rank: number) => void,
): TitleEntry {
  const choices = Array.from({ length: openRank + 1 }, (_, each) => each);
  return {
    id: 'rank',
    label: 'Rank',
    value: rank === 0 ? 'None' : getRankNumeral(rank),
    description: describeRank(rank, openRank),
    adjust: withoutRequests((by) => onChange(cycleItem(choices, rank, by))),
  };
}
