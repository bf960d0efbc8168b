import { createRandom, pickSeveral } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { liveTokens, rewind } from '../board/board.ts';
import { codeOf } from '../board/token.ts';
import { listPieces, startProof, takeTurn } from '../engine.ts';
import { levelOf, movesOf } from '../testing/level.ts';
import { randomLevel, randomMoves } from '../testing/random-level.ts';
import { beginTurn, createTable, playTurn } from '../turn/turn.ts';
import { MOVES } from '../words.ts';
import { createKeys } from './keys.ts';

const START = new Uint8Array();

/** Steps as a search does: from a key, on one board, with a rewind between the moves. */
function solverOf({ stage }) {
  const table = createTable(stage);
  const keys = createKeys(stage);
  const { board } = table;
  return (key) => {
    beginTurn(table, keys.read(key, 0, key.length));
    const { rules } = board;
    const steps = MOVES.map((move) => {
      const outcome = playTurn(table, move);
      const pieces = liveTokens(board).map((token) => ({ id: 0, code: codeOf(token) }));
      const step = { outcome, pieces, key: keys.bytes.slice(0, keys.write(board)) };
      rewind(board, rules);
      return [move, step];
    });
    return Object.fromEntries(steps);
  };
}

/** All that shows of a state but its ids, and the facing of things that no rule is moving. */
function looksOf(state) {
  const looks = listPieces(state).map((piece) => {
    const steers = piece.properties.includes('move') && piece.nextStep === null;
    return JSON.stringify({ ...piece, id: 0, facing: steers && piece.facing });
  });
  return `${state.won} ${looks.sort().join()}`;
}

const after = (state, moves) => moves.reduce((now, move) => takeTurn(now, move).state, state);

function keyAfter(level, letters) {
  const stepsFrom = solverOf(startProof(level));
  return movesOf(letters).reduce((key, move) => stepsFrom(key)[move].key, START);
}

test("on random boards, the solver's step is the game's", () => {
  const random = createRandom('step');
  const seen = new Set();
  for (let board = 0; board < 150; board++) {
    let state = startProof(randomLevel(random));
    let key = START;
    const stepsFrom = solverOf(state);
    for (const move of randomMoves(random, 15)) {
      const step = stepsFrom(key)[move];
      const turn = takeTurn(state, move);
      expect(step.outcome.startsWith('too_many')).toBe(turn.refusal !== null);
      if (turn.refusal !== null) break;
      ({ key } = step);
      ({ state } = turn);
      const solved = { ...state, pieces: step.pieces, won: step.outcome === 'won' };
      expect(looksOf(solved)).toBe(looksOf(state));
      for (const { type } of turn.events) seen.add(type);
      if (state.won || state.pieces.length > 100) break;
    }
  }
  // The boards are worth testing on: every kind of event happened.
  expect(seen.size).toBe(10);
});

test('on random boards, states with equal keys have equal futures', () => {
  const random = createRandom('futures');
  let meetings = 0;
  for (let board = 0; board < 50; board++) {
    const start = startProof(randomLevel(random));
    const stepsFrom = solverOf(start);
    const found = new Map([['', start]]);
    const queue = [{ state: start, key: START }];
    for (let tried = 0; tried < Math.min(queue.length, 5); tried++) {
      const from = queue[tried];
      for (const [move, { outcome, key }] of Object.entries(stepsFrom(from.key))) {
        if (outcome !== 'played') continue;
        const { state } = takeTurn(from.state, move);
        const twin = found.get(key.join());
        if (twin === undefined) {
          found.set(key.join(), state);
          queue.push({ state, key });
        } else {
          const future = randomMoves(random, 4);
          expect(looksOf(after(state, future))).toBe(looksOf(after(twin, future)));
          meetings++;
        }
      }
    }
  }
  expect(meetings).toBeGreaterThan(200);
});

test('on random boards, the order that pieces are listed in changes nothing', () => {
  const random = createRandom('order');
  for (let board = 0; board < 150; board++) {
    const state = startProof(randomLevel(random));
    const shuffled = { ...state, pieces: pickSeveral(random, state.pieces, state.pieces.length) };
    const future = randomMoves(random, 6);
    expect(looksOf(after(shuffled, future))).toBe(looksOf(after(state, future)));
  }
});

test('like things that have changed places give the same key', () => {
  const level = levelOf(['bug@rrll . bug@rrll2'], []);
  expect(keyAfter(level, 'wwww')).toEqual(START);
  expect(keyAfter(level, 'ww')).toEqual(START);
  expect(keyAfter(level, 'w')).not.toEqual(START);
});

test('facing is in the key only where MOVE could use it', () => {
  const rows = ['. hero'];
  expect(keyAfter(levelOf(rows, ['HERO IS YOU']), 'u')).toEqual(START);
  expect(keyAfter(levelOf(rows, ['HERO IS YOU', 'MOVE']), 'u')).not.toEqual(START);
});
