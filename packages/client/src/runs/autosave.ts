// Keeps a solo run saved, so that it can be continued after a quit or a crash.
import { isResumableRun } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { SavedRun } from '@void-gladiator/protocol';
import type { ActiveRun } from './active-run.ts';

/** Returns `null` if the run has ended, or if its mode cannot be continued. */
function toSavedRun(
  { id, match, slowed, continued, career }: ActiveRun,
  now: Date,
): SavedRun | null {
  const { options } = match;
  const checkpoint = match.checkpoint();
  if (checkpoint === null || !isResumableRun(options)) return null;
  const featCounts = career?.counts();
  return { id, savedAt: now.toISOString(), slowed, continued, options, checkpoint, featCounts };
}

/** Saves the run during play, without waiting for the disk. */
export function autosaveRun(store: Store, run: ActiveRun, now: Date): void {
  const saved = toSavedRun(run, now);
  if (saved) store.savedRuns.save(saved);
}

/** Saves the run as the player leaves it, and lets another running game continue it. */
export function saveAndReleaseRun(store: Store, run: ActiveRun, now: Date): void {
  const saved = toSavedRun(run, now);
  if (saved) store.savedRuns.release(saved);
}
