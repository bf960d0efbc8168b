import {
  describeReward,
  FEATS,
  getDisplayName,
  getRankNumeral,
  GLADIATORS,
} from '@void-gladiator/content';
import { TICKS_PER_SECOND, type Announcement } from '@void-gladiator/protocol';
import type { Gains } from './gains.ts';

const ANNOUNCEMENT_TICKS = 4 * TICKS_PER_SECOND;

export const listAnnouncements = ({ feats, ranks }: Omit<Gains, 'bests'>): Announcement[] => [
  ...Object.entries(FEATS)
    .filter(([id]) => feats.includes(id))
    .map(([, { name, reward }]) => ({ name, reward: describeReward(reward) })),
  ...Object.entries(ranks).map(([gladiator, rank]) => ({
    name: `Rank ${getRankNumeral(rank)}`,
    reward: `Open to the ${getDisplayName(GLADIATORS, gladiator)}`,
  })),
];

/** Shows announcements one after another. */
export interface AnnouncementQueue {
  add(announcements: readonly Announcement[]): void;
  clear(): void;
  /** Call it once for each frame. Returns the announcement to show on that frame. */
  next(): Announcement | undefined;
}

export function createAnnouncementQueue(): AnnouncementQueue {
  let waiting: Announcement[] = [];
  let ticksShown = 0;
  return {
    add: (announcements) => void waiting.push(...announcements),
    clear() {
      waiting = [];
      ticksShown = 0;
    },
    next() {
      if (waiting.length === 0 || ++ticksShown < ANNOUNCEMENT_TICKS) return waiting[0];
      ticksShown = 0;
      return waiting.shift();
    },
  };
}
