import { mergeProgress, type CareerProgress, type Store } from '@void-gladiator/persistence';
import type { Announcement, Match, SavedRun } from '@void-gladiator/protocol';
import { listAnnouncements, type AnnouncementQueue } from './announcements.ts';
import { findGains, hasFeatsOrRanks, hasGains } from './gains.ts';
import { figuresOfRun } from './lifetime-figures.ts';
import { loadCareer, storeProvenProgress } from './load-career.ts';
import { createRunTracker, type RunTracker } from './run-tracker.ts';

/** What one solo run adds to the career. */
export interface RunCareer extends Pick<RunTracker, 'counts'> {
  /** Call it after each tick. A feat or a rank is stored and announced at once. */
  update(): void;
  /** Stores how near the run came to other feats. Call it when the run is left or ends. */
  storeBests(): void;
  /** Adds the run to the lifetime figures. Call it when the run can no longer be continued. */
  finish(): void;
  /** What the run has earned since it was started or continued. */
  earned(): Announcement[];
}

/** Does nothing for a run that is already counted, whose save a crash has left behind. */
function addFiguresOnce(store: Store, id: string, figures: CareerProgress['figures']): void {
  if (!store.career.load().countedRuns.includes(id))
    store.career.add({ figures, countedRuns: [id] });
}

export function addRunToFigures(store: Store, id: string, match: Match): void {
  const summary = match.summary();
  if (summary.outcome === 'quit' && summary.score === 0) return;
  addFiguresOnce(store, id, figuresOfRun({ ...summary, mode: match.options.mode }));
}

/** For a run whose record is from before careers: `sumEarlierRuns` counts its other figures. */
export function addKillsAndParries(store: Store, id: string, match: Match): void {
  const { kills, parries } = match.summary();
  addFiguresOnce(store, id, { kills, parries });
}

export function startRunCareer(
  store: Store,
  announcements: AnnouncementQueue,
  { id, match }: { id: string; match: Match },
  saved: SavedRun | null,
): RunCareer {
  const tracker = createRunTracker(match, saved);
  const earned: Announcement[] = [];
  let career: CareerProgress = loadCareer(store);
  let unsavedBests: CareerProgress['bests'] = {};

  function announce(news: readonly Announcement[]): void {
    earned.push(...news);
    announcements.add(news);
  }

  function storeBests(): void {
    if (Object.keys(unsavedBests).length > 0) store.career.add({ bests: unsavedBests });
    unsavedBests = {};
  }

  return {
    counts: tracker.counts,
    update() {
      const gains = findGains(career, tracker.update());
      if (!hasGains(gains)) return;
      career = mergeProgress(career, gains);
      Object.assign(unsavedBests, gains.bests);
      if (!hasFeatsOrRanks(gains)) return;
      store.career.add(gains);
      announce(listAnnouncements(gains));
    },
    storeBests,
    finish() {
      storeBests();
      addRunToFigures(store, id, match);
      announce(listAnnouncements({ feats: storeProvenProgress(store), ranks: {} }));
    },
    earned: () => earned,
  };
}
