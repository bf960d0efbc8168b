import {
  createSearch,
  type Level,
  type SearchOptions,
  type SearchResult,
} from '@void-gladiator/proof-core';
import { formatCount } from '@void-gladiator/ui';
import { showStatus } from '../../output/status-line.ts';

const SLICE_MS = 100;

/** Runs a search to its end, or to `LIMIT` when its time is up, and shows its progress. */
export function searchLevel(
  level: Level,
  options: SearchOptions,
  seconds = Infinity,
): SearchResult {
  const search = createSearch(level, options);
  const deadlineMs = performance.now() + seconds * 1000;

  function searchOneSlice(): SearchResult | null {
    const dueMs = Math.min(deadlineMs, performance.now() + SLICE_MS);
    return search.advanceUntil(() => performance.now() >= dueMs);
  }

  let result = searchOneSlice();
  while (result === null && performance.now() < deadlineMs) {
    showStatus(`Searching ${level.id}: ${formatCount(search.states(), 'state')}`);
    result = searchOneSlice();
  }
  showStatus('');
  return result ?? { result: 'LIMIT', solution: null, states: search.states() };
}
