import { MAX_BOARD_ANIMATION_TICKS } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { PAD_PIXELS, playCustomLevel } from '../testing/custom-pack.ts';

function after(moves, ...rows) {
  const player = playCustomLevel(rows);
  player.play(moves);
  return player;
}

const kindsOf = (player) => player.board().cellAnimations.map(({ kind }) => kind);

describe('tiles', () => {
  test('a pack’s noun has its pixel art and its glyph', () => {
    expect(after('', 'o').find('pad').tile.look).toMatchObject({ pixels: PAD_PIXELS, glyph: 'O' });
  });

  test('a noun named OPEN in a pack with rules 1 keeps its own colour', () => {
    const nouns = { open: { glyph: 'o', color: '#123456' } };
    const fields = { rules: 1, nouns, properties: undefined, legend: { o: { word: 'open' } } };
    expect(playCustomLevel(['o'], fields).find('OPEN').tile.color).toBe(0x123456);
  });

  test('a conveyor shows its facing while its rule holds, and lies under what it carries', () => {
    expect(after('', 'b').find('belt').tile.heading).toBeNull();
    const player = after('r', 'H=Y#B=3#R=P', 'hrb#');
    const stack = player.board().tiles.filter(({ x, y }) => x === 2 && y === 1);
    expect(stack.map(({ tile }) => [tile.name, tile.heading])).toEqual([
      ['belt', 'right'],
      ['rock', null],
    ]);
  });

  test('a word shows that it is YOU, or that it moves', () => {
    expect(after('', 'T=Y').find('IS').tile).toMatchObject({ isYou: true, heading: null });
    expect(after('', 'T=M').find('IS').tile).toMatchObject({ isYou: false, heading: 'right' });
  });
});

describe('YOU', () => {
  test('may be words, which the view follows unless a thing is YOU too', () => {
    expect(after('r', 'T=Y.').board()).toMatchObject({ focus: { x: 1, y: 0 }, message: null });
    expect(after('', 'T=Y#H=Y', '..h').board().focus).toEqual({ x: 2, y: 1 });
  });

  test('when lost, a wait is offered only while an effect still moves something', () => {
    const player = after('', 'B=3', 'rb.');
    expect(player.board().message.text).toContain('to restart');
    const legend = {
      x: [{ thing: 'belt' }, { thing: 'rock' }],
      B: { word: 'belt' },
      '=': { word: 'is' },
      3: { word: 'ride' },
    };
    const carried = playCustomLevel(['B=3', 'x..'], { legend });
    expect(carried.board().message.text).toContain('things still move');
    carried.play('w');
    expect(carried.board().message.text).toContain('to restart');
  });
});

describe('animations', () => {
  test('unlocking, what HAS leaves, and an effect’s destruction each have their own', () => {
    expect(kindsOf(after('r', 'H=Y#H=(#R=)#R+I', 'hr'))).toEqual(['unlock', 'unlock', 'appear']);
    expect(kindsOf(after('r', 'H=Y#R=4', 'hr'))).toEqual(['vanish']);
  });

  test('a plain step has no route', () => {
    expect(after('r', 'H=Y', 'h').find('hero')).toMatchObject({ from: { x: 0 }, route: undefined });
  });

  test('a slide into a teleporter goes cell by cell, and then jumps', () => {
    const player = after('r', 'H=Y#I=1#O=2', 'hiio#o');
    expect(player.find('hero').route).toMatchObject([
      { x: 1, startTicks: 0, isJump: false },
      { x: 2, startTicks: 2, isJump: false },
      { x: 3, startTicks: 4, isJump: false },
      { x: 5, startTicks: 6, isJump: true },
    ]);
    expect(player.board().cellAnimations).toMatchObject([
      { x: 3, kind: 'teleport', delayTicks: 6 },
      { x: 5, kind: 'teleport', delayTicks: 6 },
    ]);
  });

  test('what a slide pushes waits to be reached', () => {
    const { route } = after('r', 'H=Y#I=1#R=P', 'hiir.').find('rock');
    expect(route).toMatchObject([{ x: 4, startTicks: 4 }]);
  });

  test('a splash waits for the longest slide, and has time to play', () => {
    const { cellAnimations } = after('r', 'H=Y#I=1#A=~', `h${'i'.repeat(38)}a`).board();
    const { route } = cellAnimations.find(({ lost }) => lost.tile.name === 'hero').lost;
    expect(route).toHaveLength(39);
    expect(route.at(-1).endTicks).toBeLessThan(MAX_BOARD_ANIMATION_TICKS / 2);
    expect(cellAnimations.map(({ delayTicks }) => delayTicks)).toEqual(
      Array(2).fill(route.at(-1).startTicks),
    );
  });
});

describe('a noun’s sound', () => {
  test.each([
    ['moves', 'H=Y#O=P', 'hooo.'],
    ['is bumped into', 'H=Y#O=S', 'ho'],
    ['is stepped on', 'H=Y', 'ho'],
    ['is destroyed', 'H=Y#O=~', 'ho'],
  ])('plays once when a thing of it %s', (_, ...rows) => {
    expect(after('r', ...rows).board().sounds).toEqual(['proof:bell']);
  });

  test('does not play for its word, for a thing that is passed by, or for one stood on', () => {
    expect(after('r', 'H=Y', 'hO.', '.o').board().sounds).toEqual([]);
    expect(after('rw', 'H=Y', 'ho').board().sounds).toEqual([]);
  });
});

test('a slide has a sound', () => {
  expect(after('r', 'H=Y#I=1', 'hii.').board().sounds).toEqual(['proof:slide']);
});
