import { createRunKeeper } from '../game/run-keeper.ts';
import { openSaves } from '../saves.ts';

export function openKeeper(folder) {
  const saves = openSaves(folder);
  return { ...saves, runs: createRunKeeper(saves.store, () => false) };
}

/** Stands still until the run's summary passes the test. */
export function standUntil(match, isDone) {
  for (let tick = 0; !isDone(match.summary()); tick++) {
    if (tick > 30_000) throw new Error(`Never reached ${isDone}`);
    match.advance([]);
  }
  return match;
}
