// Work is counted as reads of pieces and of the solver's arrays, never as time.
import { afterEach, expect, test, vi } from 'vitest';
import { createBoardPiece } from '../board/board-piece.ts';
import { createInitialProofState } from '../board/proof-state.ts';
import { createSearch } from '../solver/search.ts';
import { CROWDED_LEVELS, overlappingSentences } from '../testing/crowded-levels.ts';
import { createEventLog } from './event-log.ts';
import { beginTurn, createTurnContext, runTurnPhases } from './turn-phases.ts';

let reads = 0;

const countingReads = (object) =>
  new Proxy(object, {
    get(target, key) {
      reads++;
      return typeof target[key] === 'function' ? target[key].bind(target) : target[key];
    },
  });

function readsForEachPiece(level) {
  const { compiled, pieces, mechanicStates } = createInitialProofState(level);
  const context = createTurnContext(compiled);
  reads = 0;
  beginTurn(context, {
    pieces: pieces.map(({ id, code }) => countingReads(createBoardPiece(id, code))),
    mechanicStates,
  });
  expect(runTurnPhases({ ...context, eventLog: createEventLog(context.board) }, 'r')).toBe(
    'played',
  );
  return reads / pieces.length;
}

afterEach(() => vi.unstubAllGlobals());

test.each(Object.entries(CROWDED_LEVELS))('a turn is linear in its pieces: %s', (_, build) => {
  // The margin is for sorting the things that move.
  expect(readsForEachPiece(build(1400))).toBeLessThan(2 * readsForEachPiece(build(140)));
});

test('a turn reads the words of overlapping sentences a few times for each sentence', () => {
  const columns = 40;
  expect(readsForEachPiece(overlappingSentences(columns, 1))).toBeLessThan(20 * columns);
});

test("the solver's work on a state is linear in the pieces that move", () => {
  const Real = Float64Array;
  function Counting(length) {
    return countingReads(new Real(length));
  }
  Counting.from = (...args) => Real.from(...args);
  vi.stubGlobal('Float64Array', Counting);
  function readsForEachMover(pieces) {
    const search = createSearch(CROWDED_LEVELS['YOU into a stack'](pieces));
    reads = 0;
    search.advance(2);
    return reads / pieces;
  }
  expect(readsForEachMover(1000)).toBeLessThan(1.3 * readsForEachMover(100));
});
