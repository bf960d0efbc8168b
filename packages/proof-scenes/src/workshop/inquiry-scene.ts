// A search that takes a little of each tick, so that the screen stays alive and it can be dropped.
import type { Scene } from '@void-gladiator/protocol';
import { formatCount, formatNumber } from '@void-gladiator/ui';
import { createSearch, type SearchResult } from '@void-gladiator/proof-core';
import { createDispatcher } from '../actions.ts';
import { say, type Easel } from './easel.ts';
import type { Workshop } from './errands.ts';

const MAX_STATES = 1_000_000;
/** About half of a tick. */
const SLICE_MS = 16;

function report(easel: Easel, { result, solution, states }: SearchResult): void {
  if (solution) {
    easel.bench.recordSolution(solution);
    const moves = formatCount(solution.length, 'move');
    return say(easel, `Solvable in ${moves}: ${solution.join('')}`, 'gold');
  }
  if (result === 'UNSOLVED') return say(easel, 'It cannot be won: every way was tried.', 'danger');
  say(easel, `No answer in ${formatNumber(states)} positions. It may still be solvable.`);
}

/** Lies over the Workshop until the solver answers, or is stopped. */
export function createInquiryScene({ easel, library, navigator, board }: Workshop): Scene {
  const search = createSearch(easel.bench.level(), { limit: MAX_STATES });

  function searchOn(): SearchResult | null {
    const deadlineMs = library.now() + SLICE_MS;
    return search.advanceUntil(() => library.now() >= deadlineMs);
  }

  function stop(): void {
    say(easel, `Stopped after ${formatNumber(search.states())} positions.`, 'dim');
    navigator.close();
  }

  const dispatcher = createDispatcher({
    actions: () => [{ name: 'stop', keys: ['back', 'cancel'], label: 'Stop', run: stop }],
  });

  return {
    inputMode: () => 'board',
    update({ ui }) {
      ui.forEach(dispatcher.handle);
      const answer = searchOn();
      if (answer) {
        report(easel, answer);
        navigator.close();
      }
      return [];
    },
    project() {
      const tried = `${formatNumber(search.states())} of at most ${formatNumber(MAX_STATES)} positions`;
      const message = { text: `Searching: ${tried}`, tone: 'accent' } as const;
      const hints = dispatcher.hints();
      return { arena: null, screen: null, board: { ...board(), cursor: null, message, hints } };
    },
  };
}
