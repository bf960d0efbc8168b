import { setImmediate } from 'node:timers/promises';
import {
  createSearch,
  type Level,
  type SearchOptions,
  type SearchResult,
} from '@void-gladiator/proof-core';
import { counted } from '../reports/proofs.ts';
import { showStatus } from '../reports/status-line.ts';

const STATES_A_SLICE = 200;
const MS_BETWEEN_REPORTS = 200;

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
  const start = performance.now();
  let reported = start;
  let result = search.advance(STATES_A_SLICE);
  while (result === null && performance.now() - start < seconds * 1000) {
    if (performance.now() - reported >= MS_BETWEEN_REPORTS) {
      reported = performance.now();
      showStatus(`Searching ${level.id}: ${counted(search.states(), 'state')}`);
    }
    await setImmediate();
    result = search.advance(STATES_A_SLICE);
  }
  showStatus('');
  return result ?? { result: 'LIMIT', solution: null, states: search.states() };
}
