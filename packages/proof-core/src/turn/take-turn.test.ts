import { describe, expect, test } from 'vitest';
import { formatBoard } from '../board/format-board.ts';
import { listPieces, createInitialProofState } from '../board/proof-state.ts';
import { takeTurn } from './take-turn.ts';
import { MAX_ADDED_PIECES } from './add-piece.ts';
import { buildLevel, parseRule } from '../testing/build-level.ts';

const start = (rows, sentences = []) =>
  createInitialProofState(buildLevel(rows, ['HERO IS YOU', ...sentences]));
const eventsOf = (rows, sentences, move = 'r') => takeTurn(start(rows, sentences), move).events;
const at = (x, y = 0) => ({ x, y });

describe('events', () => {
  test('a push reports each piece, and then the rule that it formed', () => {
    expect(eventsOf(['hero ROCK . IS WIN'], [])).toMatchObject([
      { type: 'moved', id: 1, kind: 'word', from: at(1), to: at(2), pushed: true },
      { type: 'moved', id: 0, name: 'hero', from: at(0), to: at(1), pushed: false },
      { type: 'rule_formed', rule: parseRule('ROCK IS WIN'), cells: [at(2), at(3), at(4)] },
    ]);
  });

  test('a blocked step is a bump', () => {
    expect(eventsOf(['hero'], [], 'u')).toMatchObject([{ type: 'bumped', direction: 'up' }]);
  });

  test('a transform keeps the id for its first result, and gives new ones to the rest', () => {
    const turn = takeTurn(start(['rock'], ['ROCK IS BUG AND ICE']), 'w');
    const things = listPieces(turn.state).filter(({ kind }) => kind === 'thing');
    const into = things.map(({ id, name }) => ({ id, name }));
    expect(turn.events).toMatchObject([{ type: 'transformed', id: 0, name: 'rock', into }]);
    expect(into.map(({ id }) => id)).toEqual([0, 9]);
  });

  test('a gate opens at the end of the turn that presses its plate, and a win comes last', () => {
    expect(eventsOf(['hero plate gate'], ['PLATE IS WIN'])).toMatchObject([
      { type: 'moved' },
      { type: 'gate_opened', id: 2, at: at(2) },
      { type: 'won', id: 0, at: at(1) },
    ]);
  });
});

test('a turn that would pass the piece limit is refused, and changes nothing', () => {
  const rocks = (count) => start([Array(count).fill('rock').join('+')], ['ROCK IS BUG AND ICE']);
  expect(takeTurn(rocks(MAX_ADDED_PIECES), 'w').refusal).toBeNull();
  const state = rocks(MAX_ADDED_PIECES + 1);
  const turn = takeTurn(state, 'w');
  expect(turn.state).toBe(state);
  expect(turn.refusal).toContain(`${MAX_ADDED_PIECES} things`);
});

test('the text of a board distinguishes words from things, and shows stacks', () => {
  expect(
    formatBoard(createInitialProofState(buildLevel(['HERO IS YOU', 'hero+flag . #']))),
  ).toEqual(['HERO      IS YOU', 'flag+hero .  #']);
});
