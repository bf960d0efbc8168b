import { describe, expect, test } from 'vitest';
import { createMemoryLibrary } from '../testing/memory-library.ts';
import { openWorkshop } from '../testing/workshop-driver.ts';

const WINNABLE = ['HERO IS YOU', 'FLAG IS WIN', '.', 'hero . . flag'];

describe('painting', () => {
  test('a drag paints every cell on its way, and is undone as one', () => {
    const workshop = openWorkshop();
    workshop.paint('rock');
    workshop.point('click', 0, 1);
    workshop.point('drag', 2, 1);
    expect(workshop.pieces()).toEqual(['rock 0,0', 'rock 0,1', 'rock 1,1', 'rock 2,1']);
    workshop.press('cancel');
    expect(workshop.pieces()).toEqual(['rock 0,0']);
  });

  test('the eraser takes the top piece of each cell of a drag, and is undone as one', () => {
    const workshop = openWorkshop();
    workshop.paint('rock rock rock rock');
    workshop.clickAction('tool:erase');
    workshop.point('click', 0, 0);
    workshop.point('drag', 2, 0);
    expect(workshop.pieces()).toEqual(['rock 3,0']);
    workshop.press('cancel');
    expect(workshop.pieces()).toHaveLength(4);
  });

  test('the select tool only moves the cursor, and choosing a brush paints again', () => {
    const workshop = openWorkshop();
    workshop.clickAction('tool:select');
    workshop.point('click', 2, 1);
    expect(workshop.frame().board).toMatchObject({ cursor: { x: 2, y: 1 }, tiles: [] });
    workshop.paint('rock');
    expect(workshop.pieces()).toEqual(['rock 0,0']);
  });

  test('confirm paints an empty cell, and opens the details of a thing', () => {
    const workshop = openWorkshop();
    workshop.selectBrush('rock');
    workshop.press('confirm');
    expect(workshop.pieces()).toEqual(['rock 0,0']);
    workshop.press('confirm');
    expect(workshop.shown()).toContain('Steps');
  });

  test('painting replaces, stacking adds, and erasing takes the top piece', () => {
    const workshop = openWorkshop();
    workshop.paint('wall');
    workshop.paint('ice');
    workshop.key('m');
    workshop.paint('rock');
    expect(workshop.pieces()).toEqual(['ice 0,0', 'rock 0,0']);
    workshop.point('right_click', 0, 0);
    expect(workshop.pieces()).toEqual(['ice 0,0']);
  });

  test('repainting a thing keeps its facing, steps, channel and what it leaves', () => {
    const workshop = openWorkshop();
    workshop.paint('gate');
    workshop.key('r');
    workshop.press('confirm');
    workshop.fill({ Steps: 'RR ll', Channel: 'Red', Leaves: 'Water' });
    workshop.paint('gate');
    const { pieces, leaves } = workshop.stored();
    expect(pieces).toMatchObject([{ facing: 'down', steps: [...'rrll'], channel: 'red' }]);
    expect([...leaves]).toEqual([['gate', 'water']]);
  });

  test('a smaller board keeps the cursor on it, and undo brings back what was cut off', () => {
    const workshop = openWorkshop();
    workshop.point('click', 9, 6);
    workshop.menu('Title');
    workshop.fill({ Width: '3', Height: '2' });
    expect([workshop.pieces(), workshop.frame().board.cursor]).toEqual([[], { x: 2, y: 1 }]);
    workshop.press('cancel');
    expect(workshop.pieces()).toEqual(['hero 9,6']);
  });

  test.each(['0', '41', '1e1', 'x'])('a width of %s is refused', (width) => {
    const workshop = openWorkshop();
    workshop.menu('Title');
    workshop.fill({ Width: width });
    expect(workshop.shown()).toContain('The width is a number from 1 to 40');
    expect(workshop.library.loadDraft()).toBeNull();
  });

  test('an edit that makes the level invalid changes nothing, and says why', () => {
    const workshop = openWorkshop();
    workshop.key('m');
    for (let edits = 0; edits < 33; edits++) {
      workshop.key('space');
      workshop.key(edits === 14 ? '2' : ']');
    }
    expect(workshop.stored().pieces).toHaveLength(32);
    expect(workshop.message()).toContain('32');
  });
});

describe('the draft', () => {
  test('is there when the Workshop opens again', () => {
    const workshop = openWorkshop();
    workshop.paint(...WINNABLE, 'block');
    const { tiles } = workshop.frame().board;
    expect(tiles).toHaveLength(9);
    expect(openWorkshop(workshop.library).frame().board.tiles).toEqual(tiles);
  });

  test('is left unchanged, with an error message, if it cannot be read', () => {
    const workshop = openWorkshop(createMemoryLibrary({ version: 9 }));
    expect(workshop.message()).toContain('update the game');
    expect(workshop.library.loadDraft()).toEqual({ version: 9 });
  });

  test('is not discarded without asking', () => {
    const workshop = openWorkshop();
    workshop.paint('rock');
    workshop.menu('New draft');
    expect(workshop.pieces()).toEqual(['rock 0,0']);
    workshop.choose('Discard');
    expect(workshop.pieces()).toEqual([]);
  });
});

describe('the solver', () => {
  test('gives a solution that stays until the board changes', () => {
    const workshop = openWorkshop();
    workshop.paint(...WINNABLE);
    workshop.key('v');
    workshop.wait(10);
    expect([workshop.message(), workshop.stored().solution]).toEqual([
      'Solvable in 3 moves: rrr',
      [...'rrr'],
    ]);
    workshop.paint('. . . rock');
    expect(workshop.stored().solution).toBeNull();
  });

  test('says when there is no solution', () => {
    const workshop = openWorkshop();
    workshop.paint('HERO IS YOU block', 'block block block hero');
    workshop.key('v');
    workshop.wait(10);
    expect(workshop.message()).toContain('cannot be won');
  });

  test('shows its progress from tick to tick, and can be stopped', () => {
    const workshop = openWorkshop();
    workshop.paint('HERO IS YOU', '.', '. AND . PUSH . STOP', '. . hero');
    workshop.key('v');
    const counts = [1, 2, 3].map(() => (workshop.wait(1), workshop.message()));
    expect(new Set(counts).size).toBe(3);
    workshop.press('back');
    expect(workshop.message()).toMatch(/^Stopped after \d+/);
  });
});

describe('saving', () => {
  const saved = ({ library }) => library.packs()[0].levels;

  test('asks before it replaces a different proof of the same title', () => {
    const workshop = openWorkshop();
    workshop.paint('rock');
    workshop.menu('Save');
    workshop.menu('Save');
    const [first] = saved(workshop);
    workshop.paint('wall');
    workshop.menu('Save');
    expect(saved(workshop)).toEqual([first]);
    workshop.choose('Replace');
    expect(saved(workshop)).toMatchObject([{ pieces: [{ name: 'wall' }] }]);
    expect(saved(workshop)[0].id).not.toBe(first.id);
  });

  test('can keep both, by giving the new one another title', () => {
    const workshop = openWorkshop();
    for (const noun of ['rock', 'wall']) {
      workshop.paint(noun);
      workshop.menu('Save');
    }
    workshop.choose('Save under');
    workshop.fill({ Title: 'Second' });
    expect(saved(workshop).map(({ title }) => title)).toEqual(['Untitled', 'Second']);
  });

  test('keeps proofs of different titles, and can open either again', () => {
    const workshop = openWorkshop();
    for (const [title, noun] of Object.entries({ Один: 'rock', Два: 'wall' })) {
      workshop.paint(noun);
      workshop.menu('Title');
      workshop.fill({ Title: title });
      workshop.menu('Save');
    }
    workshop.menu('Open');
    workshop.choose('Один');
    expect([saved(workshop).length, workshop.pieces()]).toEqual([2, ['rock 0,0']]);
  });
});

test('a code too long for the window is shown in full, in several parts', () => {
  const code = Array.from({ length: 400 }, (_, index) => index).join('-');
  const workshop = openWorkshop({ ...createMemoryLibrary(), share: () => ({ code, file: null }) });
  const part = () => workshop.frame().screen.blocks.filter(({ tone }) => tone === 'gold');
  workshop.menu('Share');
  const first = part();
  workshop.click('action:next');
  expect([...first, ...part()].map(({ text }) => text.trim()).join('')).toBe(code);
});

test('Leave closes the menu and the Workshop', () => {
  expect(openWorkshop().menu('Leave')).toEqual([{ type: 'close' }]);
});
