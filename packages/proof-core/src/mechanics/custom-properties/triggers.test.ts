import { describe, expect, test } from 'vitest';
import { startRules2Game } from '../../testing/test-game.ts';

/** Starts a game in which `ice` has a property with this meaning. */
const startWith = (meaning, rows, sentences = []) =>
  startRules2Game(rows, ['ICE IS MINE', 'ROCK IS PUSH', 'WALL IS STOP', ...sentences], {
    properties: { mine: { color: 'red', explanation: 'Mine.', ...meaning } },
  });
const rowAfter = (meaning, row, moves, sentences?) =>
  startWith(meaning, [row], sentences).play(moves).rows()[0];

describe('a slippery floor', () => {
  const SLIP = { onEnter: { do: 'move', who: 'other', direction: 'onward' } };

  test.each([
    ['carries a thing to the far side', 'hero ice ice . .', '. ice ice hero .'],
    ['stops at a wall', 'hero ice ice wall', '. ice hero+ice wall'],
    ['carries a word', 'hero WIN ice . .', '. hero ice WIN .'],
    ['lets a sliding thing push', 'hero ice ice rock .', '. ice ice hero rock'],
    [
      'slides the front of a line first',
      'hero rock+ice ice ice . . .',
      '. ice ice ice hero rock .',
    ],
    ['acts once where there are two', 'hero ice+ice . .', '. ice+ice hero .'],
    ['does nothing to a thing that stands still', 'rock+ice . hero', 'ice+rock . hero'],
  ])('%s', (_, before, after) => expect(rowAfter(SLIP, before, 'r')).toBe(after));

  test('carries an automaton too', () => {
    expect(rowAfter(SLIP, 'bug ice . .', 'w', ['BUG IS MOVE'])).toBe('. ice bug .');
  });

  test('slides a thing over hazards and flags, which act only where it stops', () => {
    const game = startWith(SLIP, ['hero ice+skull ice+flag .'], ['SKULL IS DEFEAT', 'FLAG IS WIN']);
    expect([game.play('r').rows()[0], game.status()]).toEqual([
      '. ice+skull flag+ice hero',
      'playing',
    ]);
  });

  test('is cancelled by NOT', () => {
    expect(rowAfter(SLIP, 'hero ice .', 'r', ['ICE IS NOT MINE'])).toBe('. hero+ice .');
  });
});

describe('a teleporter', () => {
  const WARP = { onEnter: { do: 'teleport', who: 'other' } };

  test.each([
    [
      'sends a thing to the next one, and no further',
      'hero ice # ice ice',
      'r',
      '. ice # hero+ice ice',
    ],
    ['wraps round to the first', 'ice # ice hero', 'l', 'hero+ice # ice .'],
    ['does not send back a thing that waits', 'hero ice # ice', 'rw', '. ice # hero+ice'],
    ['does nothing alone', 'hero ice', 'r', '. hero+ice'],
    ['does nothing if the far end is taken', 'hero ice # ice+rock', 'r', '. hero+ice # ice+rock'],
  ])('%s', (_, before, moves, after) => expect(rowAfter(WARP, before, moves)).toBe(after));

  test('pairs only with its own noun', () => {
    expect(rowAfter(WARP, 'hero ice tile ice', 'r', ['TILE IS MINE'])).toBe('. ice tile hero+ice');
  });
});

describe('a thing that is pulled', () => {
  const PULL = { includes: ['stop'], onStepAway: { do: 'move', who: 'self', direction: 'onward' } };

  test.each([
    ['follows', 'ice hero .', 'r', '. ice hero'],
    ['pulls the next in line', 'ice ice hero .', 'r', '. ice ice hero'],
    ['blocks, as it includes STOP', 'hero ice .', 'r', 'hero ice .'],
    ['stays if the step is blocked', 'ice hero wall', 'r', 'ice hero wall'],
    ['stays if it is two cells away', 'ice . hero .', 'r', 'ice . . hero'],
  ])('%s', (_, before, moves, after) => expect(rowAfter(PULL, before, moves)).toBe(after));

  test('does not follow a step to the side', () => {
    expect(startWith(PULL, ['ice hero', '. .']).play('d').rows()).toEqual(['ice .', '. hero']);
  });

  test('is not pulled in a round in which it was pushed', () => {
    expect(rowAfter(PULL, 'hero ice ice ice . .', 'r', ['ICE IS PUSH'])).toBe(
      '. hero ice ice ice .',
    );
  });

  test('loses the STOP that it includes to NOT', () => {
    expect(rowAfter(PULL, 'hero ice', 'r', ['ICE IS NOT STOP'])).toBe('. hero+ice');
  });
});

describe('a conveyor', () => {
  const RIDE = { onContact: { do: 'move', who: 'other', direction: 'facing' } };

  test.each([
    ['carries a thing one cell a turn', 'rock+ice ice ice .', 'ww', 'ice ice ice+rock .'],
    ['carries a line of things together', 'rock+ice rock+ice . .', 'w', 'ice ice+rock rock .'],
    ['goes the way that it faces', '. hero+ice:<', 'w', 'hero ice'],
    ['acts in the turn that a thing steps on', 'hero ice .', 'r', '. ice hero'],
  ])('%s', (_, before, moves, after) => expect(rowAfter(RIDE, before, moves)).toBe(after));

  test.each([
    ['wall+ice wall+ice .', 'ice ice+wall wall'],
    ['. wall+ice:< wall+ice:<', 'wall ice+wall ice'],
  ])('moves the front of a line first, whichever way it runs: %s', (before, after) => {
    expect(rowAfter(RIDE, before, 'w')).toBe(after);
  });

  test('shows its facing', () => {
    expect(startWith(RIDE, ['ice rock']).pieces().slice(0, 2)).toMatchObject([
      { actsOnFacing: true },
      { actsOnFacing: false },
    ]);
  });
});

test.each([
  ['back', { onEnter: { do: 'move', who: 'other', direction: 'back' } }, 'hero ice', 'hero ice'],
  [
    'a fixed direction',
    { eachTurn: { do: 'move', who: 'self', direction: 'left' } },
    '. ice',
    'ice .',
  ],
  ['destroy', { onEnter: { do: 'destroy', who: 'self' } }, 'hero ice', '. hero'],
  ['become', { onLeave: { do: 'become', who: 'self', noun: 'wall' } }, 'hero+ice .', 'wall hero'],
  [
    'become, of a word',
    { onEnter: { do: 'become', who: 'other', noun: 'bug' } },
    'hero IS ice',
    '. hero bug+ice',
  ],
  ['make', { onLeave: { do: 'make', who: 'self', noun: 'lava' } }, 'hero+ice .', 'ice+lava hero'],
  [
    'only, with a property',
    { onEnter: { do: 'destroy', who: 'other', only: 'you' } },
    'hero rock+ice ice',
    '. ice ice+rock',
  ],
  [
    'only, with a noun',
    { onEnter: { do: 'destroy', who: 'other', only: 'rock' } },
    'hero rock+ice ice',
    '. hero+ice ice',
  ],
  [
    'only, with TEXT',
    { onContact: { do: 'destroy', who: 'other', only: 'text' } },
    'ice+ROCK+rock',
    'ice+rock',
  ],
  [
    'two effects in order',
    {
      onEnter: [
        { do: 'make', who: 'other', noun: 'flag' },
        { do: 'move', who: 'other', direction: 'onward' },
      ],
    },
    'hero ice .',
    '. flag+ice hero',
  ],
])('an effect can use %s', (_, meaning, before, after) => {
  expect(rowAfter(meaning, before, 'r')).toBe(after);
});

test.each([
  ['clockwise', 'down'],
  ['anticlockwise', 'up'],
])('a thing that faces right and turns %s faces %s', (direction, facing) => {
  const game = startWith({ eachTurn: { do: 'turn', who: 'self', direction } }, ['ice']);
  expect(game.play('w').pieces()[0].facing).toBe(facing);
});

test('a thing that an effect has changed can still transform in that turn', () => {
  const meaning = { onEnter: { do: 'become', who: 'other', noun: 'bug' } };
  expect(rowAfter(meaning, 'hero ice', 'r', ['BUG IS FLAG'])).toBe('. flag+ice');
});

test('a thing destroyed by an effect leaves what it HAS', () => {
  const meaning = { onEnter: { do: 'destroy', who: 'self' } };
  expect(rowAfter(meaning, 'hero ice', 'r', ['ICE HAS FLAG'])).toBe('. flag+hero');
});

test('effects that never end refuse the turn, and change nothing', () => {
  const game = startWith({ onEnter: { do: 'move', who: 'other', direction: 'back' } }, [
    'ice hero+ice ice',
  ]);
  expect(game.session.play('r').refusal).toContain('MINE may be in an endless loop');
  expect([game.rows(), game.session.moves()]).toEqual([['ice hero+ice ice'], []]);
});

test('what an effect pushes counts towards the limit', () => {
  const slide = (rocks) =>
    startWith({ onEnter: { do: 'move', who: 'other', direction: 'onward', only: 'you' } }, [
      `hero ${'ice '.repeat(10)}.`.replace('ice ice', `ice ${'rock+'.repeat(rocks)}ice`) + ' .',
    ]).session.play('r').refusal;
  expect(slide(200)).toBeNull();
  expect(slide(400)).toContain('5000 effects');
});
