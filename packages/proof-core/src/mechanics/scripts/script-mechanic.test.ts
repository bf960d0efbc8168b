import { describe, expect, test } from 'vitest';
import { describeMechanics } from '../../board/proof-state.ts';
import { createSearch } from '../../solver/search.ts';
import { buildLevel, rules2 } from '../../testing/build-level.ts';
import { startRules2Game } from '../../testing/test-game.ts';

const start = (rows, mechanic, sentences = []) =>
  startRules2Game(rows, sentences, { mechanics: { mine: mechanic } });
const linesOf = (game) => describeMechanics(game.session.state());

/** Walls block until the player has waited twice. */
const patience = (version = 1, step = 1) => ({
  state: { version, initial: { waits: 0 } },
  hooks: {
    turnEnd(turn) {
      if (turn.direction === 'wait') turn.state.waits = Math.min(2, turn.state.waits + step);
    },
    blocks: ({ name }, { waits }) => name === 'wall' && waits < 2,
    describe: ({ waits }) => `Waits: ${waits}`,
  },
});

describe("a mechanic's state", () => {
  test('is part of undo and restart', () => {
    const game = start(['hero wall'], patience());
    expect(game.play('wr').rows()).toEqual(['hero wall']);
    expect([game.play('wr').rows(), linesOf(game)]).toEqual([['. hero+wall'], ['Waits: 2']]);
    game.session.restart();
    expect(linesOf(game)).toEqual(['Waits: 0']);
    for (let i = 0; i < 3; i++) game.session.undo();
    expect(linesOf(game)).toEqual(['Waits: 1']);
  });

  test("is part of the solver's key, though no piece has changed", () => {
    const level = buildLevel(
      ['hero wall flag'],
      ['HERO IS YOU', 'FLAG IS WIN'],
      rules2({ mechanics: { mine: patience() } }),
    );
    expect(createSearch(level).advance(Infinity).solution.join('')).toBe('wwrr');
  });

  test.each([
    ['the same mechanic', patience(), true],
    ['another version', patience(2), false],
    ['code that now reaches another state', patience(1, 2), false],
  ])('is in a snapshot, which is tried with %s', (_, mechanic, fits) => {
    const snapshot = start(['hero'], patience()).play('w').session.snapshot();
    expect(snapshot.mechanics).toEqual({ mine: { version: 1, state: { waits: 1 } } });
    const game = start(['hero'], mechanic).play('r');
    expect(game.session.restore(snapshot)).toBe(fits);
    expect(game.session.moves()).toEqual([fits ? 'w' : 'r']);
  });
});

test('the hooks are called in the order of the turn', () => {
  const calls = [];
  const note = (name) => (turn) =>
    calls.push(
      `${name} ${turn.steps.map(({ piece }) => piece.name)} ${turn.pieces().filter(({ y }) => y === 0).length}`,
    );
  const hooks = Object.fromEntries(
    ['turnStart', 'afterSteps', 'afterMoves', 'turnEnd'].map((name) => [name, note(name)]),
  );
  start(['hero . bug water'], { hooks }, ['BUG IS MOVE', 'WATER IS SINK']).play('r');
  expect(calls).toEqual([
    'turnStart  3',
    'afterSteps hero 3',
    'afterSteps bug 3',
    'afterMoves  3',
    'turnEnd  1',
  ]);
});

test.each([
  ['move', (turn, rock) => turn.move(rock, 'right'), '. rock WIN'],
  ['teleport', (turn, rock) => turn.teleport(rock, { x: 2, y: 0 }), '. WIN rock'],
  [
    'teleport, but not off the board',
    (turn, rock) => turn.teleport(rock, { x: -1, y: 0 }),
    'rock WIN .',
  ],
  ['destroy', (turn, rock) => turn.destroy(rock), '. WIN .'],
  ['become', (turn, rock) => turn.become(rock, 'Lava'), 'lava WIN .'],
  ['make', (turn) => turn.make('bug', { x: 2, y: 0 }), 'rock WIN bug'],
])('a hook can %s', (_, act, after) => {
  const hooks = { turnEnd: (turn) => act(turn, turn.piecesAt({ x: 0, y: 0 })[0]) };
  expect(start(['rock WIN .'], { hooks }).play('w').rows()).toEqual([after]);
});

test('a rule that turnStart breaks is gone before the player moves', () => {
  const turnStart = (turn) => turn.destroy(turn.pieces().find(({ name }) => name === 'you'));
  expect(start(['hero .'], { hooks: { turnStart } }).play('r').rows()).toEqual(['hero .']);
});

describe('a mechanic that fails', () => {
  const throwing = (value) => () => {
    throw value;
  };
  let keptTurn;

  test.each([
    [{ turnEnd: throwing(new Error('oh\u001b[2J no')) }, 'failed in turnEnd: oh\\u001b[2J no'],
    [{ blocks: throwing('text') }, 'failed in blocks: text'],
    [{ afterMoves: async () => Promise.reject(new Error('late')) }, 'cannot be async'],
    [
      { turnEnd: (turn) => (turn.state = { seen: new Set() }) },
      '"seen" in the state is [object Set]',
    ],
    [{ turnEnd: (turn) => (turn.state = NaN) }, 'the state is NaN'],
    [{ turnEnd: (turn) => (turn.state = 'x'.repeat(10_000)) }, 'over 10000 characters'],
    [{ turnEnd: (turn) => turn.move(turn.pieces()[0], 'north') }, '"north" is not up'],
    [{ turnEnd: (turn) => turn.make('dragon', { x: 0, y: 0 }) }, '"dragon" is not a built-in noun'],
    [{ turnEnd: (turn) => turn.destroy({ x: 0, y: 0 }) }, 'a piece that this hook was given'],
    [{ turnEnd: (turn) => turn.piecesAt(0, 0) }, 'whole numbers'],
    [
      {
        turnStart: (turn) => (keptTurn = turn),
        turnEnd: () => keptTurn.make('bug', { x: 0, y: 0 }),
      },
      'after its hook',
    ],
  ])('refuses the turn with a message, and changes nothing (%#)', (hooks, message) => {
    const game = start(['hero tile'], { state: { version: 1, initial: 0 }, hooks });
    const before = game.session.state();
    const { refusal, events } = game.session.play('r');
    expect(refusal).toContain('The mechanic "mine" failed');
    expect(refusal).toContain(message);
    expect(events).toEqual([]);
    expect(game.session.state()).toBe(before);
  });

  test('cannot keep a state that it has not declared', () => {
    const game = start(['hero'], { hooks: { turnEnd: (turn) => (turn.state = 1) } });
    expect(game.session.play('w').refusal).toContain('does not declare');
  });

  test('in describe shows the failure as its line', () => {
    const game = start(['hero'], { hooks: { describe: throwing(new Error('oops')) } });
    expect(linesOf(game)).toEqual(['The mechanic "mine" failed in describe: oops']);
  });

  test('makes the solver go round that turn, and say so', () => {
    const turnEnd = ({ direction }) => direction === 'up' && throwing(new Error('not up'))();
    const level = buildLevel(
      ['hero . flag'],
      ['HERO IS YOU', 'FLAG IS WIN'],
      rules2({ mechanics: { mine: { hooks: { turnEnd } } } }),
    );
    expect(createSearch(level).advance(Infinity)).toMatchObject({
      solution: ['r', 'r'],
      mechanicFailure: expect.stringContaining('not up'),
    });
  });
});
