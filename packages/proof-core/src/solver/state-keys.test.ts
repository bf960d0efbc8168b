import { createRandom, pickDistinct } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import { revertChanges } from '../board/board-changes.ts';
import { piecesOnBoard } from '../board/mutable-board.ts';
import { encodePiece } from '../board/board-piece.ts';
import { listPieces, createInitialProofState } from '../board/proof-state.ts';
import { takeTurn } from '../turn/take-turn.ts';
import { buildLevel, toMoves } from '../testing/build-level.ts';
import { RANDOM_LEVELS, randomMoves } from '../testing/random-level.ts';
import { beginTurn, createTurnContext, runTurnPhases } from '../turn/turn-phases.ts';
import { TurnRefusal } from '../turn/turn-refusal.ts';
import { MOVES } from '../words-and-moves.ts';
import { createStateKeyCodec } from './state-keys.ts';

const START = new Uint8Array();

const RULES_1_EVENTS = [
  ...['moved', 'bumped', 'transformed', 'sink', 'melt', 'defeat', 'crumbled', 'won'],
  ...['rule_formed', 'rule_broken', 'gate_opened', 'gate_shut'],
];
const RULES_2_EVENTS = [...RULES_1_EVENTS, 'unlock', 'created'];
const EVENTS = {
  'rules 1': RULES_1_EVENTS,
  'rules 2': RULES_2_EVENTS,
  'custom properties': [...RULES_2_EVENTS, 'effect', 'teleported'],
  'a stateful mechanic': [...RULES_2_EVENTS, 'effect', 'teleported'],
};

/** Plays each move as the solver does: from a key, on one board, reverting between moves. */
function createSolverStepper(start) {
  const context = createTurnContext(start.compiled);
  const keys = createStateKeyCodec(start);
  const { board } = context;
  return (key) => {
    beginTurn(context, keys.read(key, 0, key.length));
    const { rules, mechanicStates } = board;
    const steps = MOVES.map((move) => {
      const outcome = runTurnPhases(context, move);
      const pieces = piecesOnBoard(board).map((piece) => ({ id: 0, code: encodePiece(piece) }));
      const step = {
        outcome,
        pieces,
        mechanicStates: board.mechanicStates,
        key: keys.bytes.slice(0, keys.write(board)),
      };
      revertChanges(board, rules, mechanicStates);
      return [move, step];
    });
    return Object.fromEntries(steps);
  };
}

/**
 * Serializes a state without its ids, and without the facing of things that it does not steer.
 */
function describeState(state) {
  const looks = listPieces(state).map((piece) => {
    const steers = piece.actsOnFacing && piece.nextStep === null;
    return JSON.stringify({ ...piece, id: 0, facing: steers && piece.facing });
  });
  return `${state.won} ${JSON.stringify(state.mechanicStates)} ${looks.sort().join()}`;
}

const after = (state, moves) => moves.reduce((now, move) => takeTurn(now, move).state, state);

function keyAfter(level, letters) {
  const stepsFrom = createSolverStepper(createInitialProofState(level));
  return toMoves(letters).reduce((key, move) => stepsFrom(key)[move].key, START);
}

describe.each(RANDOM_LEVELS)('on random boards with %s', (kind, buildRandomLevel) => {
  test("the solver's turn matches the game's", () => {
    const random = createRandom('step');
    const seen = new Set();
    for (let board = 0; board < 100; board++) {
      let state = createInitialProofState(buildRandomLevel(random));
      let key = START;
      const stepsFrom = createSolverStepper(state);
      for (const move of randomMoves(random, 15)) {
        const step = stepsFrom(key)[move];
        const turn = takeTurn(state, move);
        expect(step.outcome instanceof TurnRefusal).toBe(turn.refusal !== null);
        if (turn.refusal !== null) break;
        ({ key } = step);
        ({ state } = turn);
        const solved = {
          ...state,
          pieces: step.pieces,
          mechanicStates: step.mechanicStates,
          won: step.outcome === 'won',
        };
        expect(describeState(solved)).toBe(describeState(state));
        for (const { type, cause } of turn.events) seen.add(cause ?? type);
        if (state.won || state.pieces.length > 100) break;
      }
    }
    // Every kind of event must occur, or the random boards are too simple to test much.
    expect([...seen].sort()).toEqual(EVENTS[kind].toSorted());
  });

  test('states with equal keys play out the same', () => {
    const random = createRandom('futures');
    let matches = 0;
    for (let board = 0; board < 50; board++) {
      const start = createInitialProofState(buildRandomLevel(random));
      const stepsFrom = createSolverStepper(start);
      const found = new Map();
      const queue = [{ state: start, key: START }];
      for (let tried = 0; tried < Math.min(queue.length, 5); tried++) {
        const from = queue[tried];
        for (const [move, { outcome, key }] of Object.entries(stepsFrom(from.key))) {
          if (outcome !== 'played') continue;
          const { state } = takeTurn(from.state, move);
          const sameKeyState = found.get(key.join());
          if (sameKeyState === undefined) {
            found.set(key.join(), state);
            queue.push({ state, key });
          } else {
            const future = randomMoves(random, 4);
            expect(describeState(after(state, future))).toBe(
              describeState(after(sameKeyState, future)),
            );
            matches++;
          }
        }
      }
    }
    expect(matches).toBeGreaterThan(200);
  });

  test('the order that pieces are listed in changes nothing', () => {
    const random = createRandom('order');
    for (let board = 0; board < 100; board++) {
      const state = createInitialProofState(buildRandomLevel(random));
      const shuffled = {
        ...state,
        pieces: pickDistinct(random, state.pieces, state.pieces.length),
      };
      const future = randomMoves(random, 6);
      expect(describeState(after(shuffled, future))).toBe(describeState(after(state, future)));
    }
  });
});

test('identical things that have swapped places give the same key', () => {
  const level = buildLevel(['bug@rrll . bug@rrll2'], []);
  expect(keyAfter(level, 'wwww')).toEqual(START);
  expect(keyAfter(level, 'ww')).toEqual(START);
  expect(keyAfter(level, 'w')).not.toEqual(START);
});

test('facing is in the key only where MOVE could use it', () => {
  const rows = ['. hero'];
  expect(keyAfter(buildLevel(rows, ['HERO IS YOU']), 'u')).toEqual(START);
  expect(keyAfter(buildLevel(rows, ['HERO IS YOU', 'MOVE']), 'u')).not.toEqual(START);
});
