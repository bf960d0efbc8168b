import { describe, expect, test } from 'vitest';
import { normalizePack } from '@void-gladiator/proof-core';
import { handsOn, memoryLibrary } from '../testing/hands.ts';
import { brushText, TRAYS } from './palette.ts';
import { createWorkshopScene } from './workshop-scene.ts';

function openWorkshop(library = memoryLibrary()) {
  const hands = handsOn(createWorkshopScene, library);
  const stored = () => normalizePack(library.draft()).pack.levels[0];
  function take(name) {
    const slots = TRAYS.map(({ brushes }) => brushes.map(brushText).indexOf(name));
    const tray = slots.findIndex((slot) => slot >= 0);
    hands.click(`action:tray:${tray}`);
    hands.click(`slot:${slots[tray]}`);
  }
  return {
    ...hands,
    library,
    stored,
    take,
    pieces: () => stored().pieces.map(({ name, x, y }) => `${name} ${x},${y}`),
    message: () => hands.frame().board.message?.text,
    /** Paints from the top left. Words are in capitals, and a dot is passed over. */
    paint(...rows) {
      rows.forEach((row, y) =>
        row
          .split(' ')
          .forEach((name, x) => name !== '.' && (take(name), hands.point('click', x, y))),
      );
    },
    menu: (label) => (hands.press('back'), hands.choose(label)),
  };
}

const WINNABLE = ['HERO IS YOU', 'FLAG IS WIN', '.', 'hero . . flag'];

describe('painting', () => {
  test('a drag paints every cell on its way, and is undone as one', () => {
    const shop = openWorkshop();
    shop.paint('rock');
    shop.point('click', 0, 1);
    shop.point('drag', 2, 1);
    expect(shop.pieces()).toEqual(['rock 0,0', 'rock 0,1', 'rock 1,1', 'rock 2,1']);
    shop.press('cancel');
    expect(shop.pieces()).toEqual(['rock 0,0']);
  });

  test('confirm paints an empty cell, and opens the details of a thing', () => {
    const shop = openWorkshop();
    shop.take('rock');
    shop.press('confirm');
    expect(shop.pieces()).toEqual(['rock 0,0']);
    shop.press('confirm');
    expect(shop.shown()).toContain('Steps');
  });

  test('painting replaces, stacking adds, and erasing takes the top piece', () => {
    const shop = openWorkshop();
    shop.paint('wall');
    shop.paint('ice');
    shop.key('m');
    shop.paint('rock');
    expect(shop.pieces()).toEqual(['ice 0,0', 'rock 0,0']);
    shop.point('right_click', 0, 0);
    expect(shop.pieces()).toEqual(['ice 0,0']);
  });

  test('a thing keeps its facing, steps and channel, and its noun what it leaves', () => {
    const shop = openWorkshop();
    shop.paint('gate');
    shop.key('r');
    shop.press('confirm');
    shop.fill({ Steps: 'RR ll', Channel: 'Red', Leaves: 'Water' });
    shop.paint('gate');
    const { pieces, leaves } = shop.stored();
    expect(pieces).toMatchObject([{ facing: 'down', steps: [...'rrll'], channel: 'red' }]);
    expect([...leaves]).toEqual([['gate', 'water']]);
  });

  test('a smaller board keeps the cursor on it, and undo brings back what was cut off', () => {
    const shop = openWorkshop();
    shop.point('click', 9, 6);
    shop.menu('Title');
    shop.fill({ Width: '3', Height: '2' });
    expect([shop.pieces(), shop.frame().board.cursor]).toEqual([[], { x: 2, y: 1 }]);
    shop.press('cancel');
    expect(shop.pieces()).toEqual(['hero 9,6']);
  });

  test.each(['0', '41', '1e1', 'x'])('a width of %s is refused', (width) => {
    const shop = openWorkshop();
    shop.menu('Title');
    shop.fill({ Width: width });
    expect(shop.shown()).toContain('The width is a number from 1 to 40');
    expect(shop.library.draft()).toBeNull();
  });

  test('a stroke that the normalizer refuses changes nothing, and says why', () => {
    const shop = openWorkshop();
    shop.key('m');
    for (let strokes = 0; strokes < 33; strokes++) {
      shop.key('space');
      shop.key(strokes === 14 ? '2' : ']');
    }
    expect(shop.stored().pieces).toHaveLength(32);
    expect(shop.message()).toContain('32');
  });
});

describe('the draft', () => {
  test('is there when the Workshop opens again', () => {
    const shop = openWorkshop();
    shop.paint(...WINNABLE, 'block');
    const { tiles } = shop.frame().board;
    expect(tiles).toHaveLength(9);
    expect(openWorkshop(shop.library).frame().board.tiles).toEqual(tiles);
  });

  test('is left as it is, and named, if it cannot be read', () => {
    const shop = openWorkshop(memoryLibrary({ version: 9 }));
    expect(shop.message()).toContain('update the game');
    expect(shop.library.draft()).toEqual({ version: 9 });
  });

  test('is not thrown away unasked', () => {
    const shop = openWorkshop();
    shop.paint('rock');
    shop.menu('New draft');
    expect(shop.pieces()).toEqual(['rock 0,0']);
    shop.choose('Discard');
    expect(shop.pieces()).toEqual([]);
  });
});

describe('the solver', () => {
  test('gives a solution that stays until the board changes', () => {
    const shop = openWorkshop();
    shop.paint(...WINNABLE);
    shop.key('v');
    shop.wait(10);
    expect([shop.message(), shop.stored().solution]).toEqual([
      'Solvable in 3 moves: rrr',
      [...'rrr'],
    ]);
    shop.paint('. . . rock');
    expect(shop.stored().solution).toBeNull();
  });

  test('says when there is no way', () => {
    const shop = openWorkshop();
    shop.paint('HERO IS YOU block', 'block block block hero');
    shop.key('v');
    shop.wait(10);
    expect(shop.message()).toContain('cannot be won');
  });

  test('shows its progress from tick to tick, and can be stopped', () => {
    const shop = openWorkshop();
    shop.paint('HERO IS YOU', '.', '. AND . PUSH . STOP', '. . hero');
    shop.key('v');
    const counts = [1, 2, 3].map(() => (shop.wait(1), shop.message()));
    expect(new Set(counts).size).toBe(3);
    shop.press('back');
    expect(shop.message()).toMatch(/^Stopped after \d+/);
  });
});

describe('saving', () => {
  const saved = ({ library }) => library.packs()[0].levels;

  test('asks before it replaces a different proof of the same title', () => {
    const shop = openWorkshop();
    shop.paint('rock');
    shop.menu('Save');
    shop.menu('Save');
    const [first] = saved(shop);
    shop.paint('wall');
    shop.menu('Save');
    expect(saved(shop)).toEqual([first]);
    shop.choose('Replace');
    expect(saved(shop)).toMatchObject([{ pieces: [{ name: 'wall' }] }]);
    expect(saved(shop)[0].id).not.toBe(first.id);
  });

  test('can keep both, by giving the new one another title', () => {
    const shop = openWorkshop();
    for (const noun of ['rock', 'wall']) {
      shop.paint(noun);
      shop.menu('Save');
    }
    shop.choose('Save under');
    shop.fill({ Title: 'Second' });
    expect(saved(shop).map(({ title }) => title)).toEqual(['Untitled', 'Second']);
  });

  test('keeps proofs of different titles, and can open either again', () => {
    const shop = openWorkshop();
    for (const [title, noun] of Object.entries({ Один: 'rock', Два: 'wall' })) {
      shop.paint(noun);
      shop.menu('Title');
      shop.fill({ Title: title });
      shop.menu('Save');
    }
    shop.menu('Open');
    shop.choose('Один');
    expect([saved(shop).length, shop.pieces()]).toEqual([2, ['rock 0,0']]);
  });
});

test('a code too long for the window is shown in parts that make it whole', () => {
  const code = Array.from({ length: 400 }, (_, index) => index).join('-');
  const shop = openWorkshop({ ...memoryLibrary(), share: () => ({ code, file: null }) });
  const part = () => shop.frame().screen.blocks.filter(({ tone }) => tone === 'gold');
  shop.menu('Share');
  const first = part();
  shop.click('action:next');
  expect([...first, ...part()].map(({ text }) => text.trim()).join('')).toBe(code);
});
