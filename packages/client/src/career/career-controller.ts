import { DEFAULT_TRIM, TRIMS } from '@void-gladiator/content';
import { isPracticeRun, type CareerNews } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { Frame, Match, SavedRun } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { createAnnouncementQueue, listAnnouncements } from './announcements.ts';
import { loadCareer, storeProvenProgress } from './load-career.ts';
import { chooseNextGoal } from './next-goal.ts';
import { startRunCareer, type RunCareer } from './run-career.ts';
import { findUnlocks, type Unlocks } from './unlocks.ts';

/** The player's career, as the rest of the client uses it. */
export interface CareerController {
  /** Reads and stores the feats that the records and the won proofs prove, and announces new ones. */
  refresh(): void;
  /** As of the last `refresh`, and the present setting. */
  unlocks(): Unlocks;
  /** Returns `null` for a run that earns nothing. `saved` is the save that the run continues from. */
  follow(run: { id: string; match: Match }, saved: SavedRun | null): RunCareer | null;
  /** What game over says of a run. It takes the place of any announcements still to be shown. */
  report(run: RunCareer): CareerNews;
  /** The id of the trim that the player wears. */
  trim(): string;
  /** Adds the trim and any announcement. Call it once for each frame. */
  decorate(frame: Frame): Frame;
}

/** `isAllUnlocked` returns the Unlock all setting. */
export function createCareerController(
  store: Store,
  isAllUnlocked: () => boolean,
): CareerController {
  const announcements = createAnnouncementQueue();
  let career: ReturnType<typeof loadCareer> | null = null;

  const unlocks = (): Unlocks => findUnlocks((career ??= loadCareer(store)), isAllUnlocked());

  function trim(): string {
    const id = store.chosenTrim.load()?.trim ?? DEFAULT_TRIM;
    const isWearable = id !== DEFAULT_TRIM && findById(TRIMS, id) && !unlocks().lockOn('trim', id);
    return isWearable ? id : DEFAULT_TRIM;
  }

  function withTrim(frame: Frame): Frame {
    const id = trim();
    if (!frame.arena || frame.playback || id === DEFAULT_TRIM) return frame;
    return { ...frame, arena: { ...frame.arena, trim: TRIMS[id]?.colors } };
  }

  return {
    refresh() {
      announcements.add(listAnnouncements({ feats: storeProvenProgress(store), ranks: {} }));
      career = null;
    },
    unlocks,
    follow: (run, saved) =>
      isPracticeRun(run.match.options) ? null : startRunCareer(store, announcements, run, saved),
    report(run) {
      announcements.clear();
      career = loadCareer(store);
      return { earned: run.earned(), nextGoal: chooseNextGoal(career, unlocks()) };
    },
    trim,
    decorate(frame) {
      const announcement = announcements.next();
      return withTrim(announcement ? { ...frame, announcement } : frame);
    },
  };
}
