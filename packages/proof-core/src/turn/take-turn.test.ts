import { describe, expect, test } from 'vitest';
import { formatBoard, GROWTH_LIMIT, listPieces, startProof, takeTurn } from '../engine.ts';
import { levelOf, ruleOf } from '../testing/level.ts';

const start = (rows, sentences = []) => startProof(levelOf(rows, ['HERO IS YOU', ...sentences]));
const eventsOf = (rows, sentences, move = 'r') => takeTurn(start(rows, sentences), move).events;
const at = (x, y = 0) => ({ x, y });

describe('events', () => {
  test('a push tells of each piece, and then of the rule that it made', () => {
    expect(eventsOf(['hero ROCK . IS WIN'], [])).toMatchObject([
      { type: 'moved', id: 1, kind: 'word', from: at(1), to: at(2), pushed: true },
      { type: 'moved', id: 0, name: 'hero', from: at(0), to: at(1), pushed: false },
      { type: 'rule_formed', rule: ruleOf('ROCK IS WIN'), places: [at(2), at(3), at(4)] },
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

test('a turn that would pass the limit of growth is refused whole', () => {
  const rocks = (count) => start([Array(count).fill('rock').join('+')], ['ROCK IS BUG AND ICE']);
  expect(takeTurn(rocks(GROWTH_LIMIT), 'w').refusal).toBeNull();
  const state = rocks(GROWTH_LIMIT + 1);
  const turn = takeTurn(state, 'w');
  expect(turn.state).toBe(state);
  expect(turn.refusal).toContain(`${GROWTH_LIMIT} things`);
});

test('the text of a board tells words from things, and shows stacks', () => {
  expect(formatBoard(startProof(levelOf(['HERO IS YOU', 'hero+flag . #'])))).toEqual([
    'HERO      IS YOU',
    'flag+hero .  #',
  ]);
});
