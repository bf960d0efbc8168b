import { setImmediate } from 'node:timers/promises';
import {
  createSearch,
  type Level,
  type SearchOptions,
  type SearchResult,
} from '@void-gladiator/proof-core';
import { counted } from '../reports/proofs.ts';
import { showStatus } from '../reports/status-line.ts';

const SLICE_MS = 100;

/**
 * Runs a search to its end, or to `LIMIT` when its time is up. It yields between slices: the stored
 * files' library handles SIGINT, so Ctrl-C is heard only when the event loop turns.
 */
export async function searchLevel(
  level: Level,
  options: SearchOptions,
  seconds = Infinity,
): Promise<SearchResult> {
  const search = createSearch(level, options);
  const deadlineMs = performance.now() + seconds * 1000;

  function searchOn(): SearchResult | null {
    const dueMs = Math.min(deadlineMs, performance.now() + SLICE_MS);
    return search.advanceUntil(() => performance.now() >= dueMs);
  }

  let result = searchOn();
  while (result === null && performance.now() < deadlineMs) {
    showStatus(`Searching ${level.id}: ${counted(search.states(), 'state')}`);
    await setImmediate();
    result = searchOn();
  }
  showStatus('');
  return result ?? { result: 'LIMIT', solution: null, states: search.states() };
}
