import { NOUN_LOOKS } from '@void-gladiator/content/proofs';
import { describe, expect } from 'vitest';
import { BOARD_DEVICES, createBoardPlayer } from './testing/board-player.ts';
import { DESKTOP, PHONE, test } from './testing/browser-test.ts';
import { chooseProof, findProof } from './testing/built-in-proofs.ts';
import { expectSoon } from './testing/game-page.ts';
import { centreOf } from './testing/touch.ts';

/** The hero starts beside lava, and HERO IS MELT. */
const PROOF = findProof('first-rules', 'too-hot-to-handle');
const SOLUTION = PROOF.solution.join('');

async function openProof(web, options) {
  const game = await web.open(options);
  const player = await createBoardPlayer(game, options);
  await player.pick(game.region('proofs'));
  await game.choose(PROOF.worldRegion);
  await player.pick(game.region(PROOF.region));
  await game.page.locator('.board-grid').waitFor();
  const waitForMoves = (count) => game.expect(({ board }) => board.moves).toBe(count);
  return { game, player, waitForMoves };
}

/** An empty cell is one flat colour, a thing shows its own, and any other tile shows something. */
async function expectPictureToMatchText(player) {
  const tops = (await player.readCells()).flat().map((stack) => stack.split('+').at(-1));
  const agrees = (top, colors) => {
    if (top === '.') return colors.length === 1;
    if (!NOUN_LOOKS[top]) return colors.length > 1;
    return colors.includes(NOUN_LOOKS[top].color);
  };
  await expectSoon(async () => {
    const colors = await player.readCellColors();
    return tops.flatMap((top, cell) => (agrees(top, colors[cell]) ? [] : `${top} in cell ${cell}`));
  }).toEqual([]);
}

/** Runs in the page. Counts the canvas's paintings over some frames of the display. */
async function countPaintings(frames) {
  const context = document.querySelector('.board-area canvas').getContext('2d');
  let count = 0;
  context.clearRect = (...area) => {
    count++;
    CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
  };
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  delete context.clearRect;
  return count;
}

/** Runs in the page. Time then passes only when `runTick` is called, until `resumeClock`. */
function stopClock() {
  const running = performance.now;
  let nowMs = running();
  performance.now = () => nowMs;
  window.runTick = () => void (nowMs += 34);
  window.resumeClock = () => void (performance.now = running);
}

describe.for(BOARD_DEVICES)('by $name', ({ options }) => {
  test('a proof is won after a wait, a death and undo, and stays won after a reload', async ({
    web,
  }) => {
    const { game, player, waitForMoves } = await openProof(web, options);
    const start = (await game.read()).board;
    const gridBox = () => game.page.locator('.board-grid').boundingBox();
    const startBox = await gridBox();
    expect(start.rules).toContain('HERO IS MELT');
    await expectPictureToMatchText(player);

    await player.play('w');
    await waitForMoves(1);
    expect((await game.read()).board.rows).toEqual(start.rows);

    await player.play('r');
    await player.waitForMessage('Nothing is YOU');
    expect((await player.readCells()).flat()).not.toContain('hero');
    await expectPictureToMatchText(player);
    expect(await gridBox()).toEqual(startBox);

    await player.act('undo');
    await game.expect(({ board }) => board).toEqual({ ...start, moves: 1 });

    await player.play(SOLUTION.slice(0, 4));
    await waitForMoves(5);
    const { rules, won } = (await game.read()).board;
    expect(won).toBe(false);
    expect(rules).toContain('HERO IS HOT');
    expect(rules).not.toContain('HERO IS MELT');
    const readChanged = (change) => game.page.locator(`[data-change=${change}]`).allTextContents();
    expect(await readChanged('formed')).toEqual([expect.stringContaining('HERO IS HOT')]);
    expect(await readChanged('broken')).toContainEqual(expect.stringContaining('HERO IS MELT'));
    await expectPictureToMatchText(player);
    expect(await gridBox()).toEqual(startBox);

    await player.play(SOLUTION.slice(4));
    await game.waitForScreen('Q.E.D.');
    expect((await game.read()).board.won).toBe(true);

    await game.reload();
    await player.pick(game.region('proofs'));
    await game.choose(PROOF.worldRegion);
    await expectSoon(() => game.region(PROOF.region).textContent()).toContain('41 moves');
  });

  test('a burst of moves loses none, and undo and restart bring back the same picture', async ({
    web,
  }) => {
    const { game, player, waitForMoves } = await openProof(web, options);
    const start = await player.readPicture();
    const runTick = () => game.page.evaluate(() => window.runTick());

    // While the clock is stopped, an animation that undo left behind could never end.
    await game.page.evaluate(stopClock);
    await player.play('r');
    await runTick();
    await waitForMoves(1);
    await runTick();
    await expectSoon(player.readPicture).not.toBe(start);
    await player.act('undo');
    await runTick();
    await waitForMoves(0);
    await expectSoon(player.readPicture).toBe(start);

    // Every move of the burst arrives in one tick.
    await player.play(SOLUTION.slice(0, 12));
    await game.page.evaluate(() => window.resumeClock());
    await waitForMoves(12);
    await expectPictureToMatchText(player);
    await player.act('restart');
    await expectSoon(player.readPicture).toBe(start);
    expect(await game.page.evaluate(countPaintings, 10)).toBe(0);
  });
});

test('a half-done proof is there after a reload, with its undo history', async ({ web }) => {
  const { game, player, waitForMoves } = await openProof(web, DESKTOP);
  await player.play('ww');
  await waitForMoves(2);
  await game.reload();
  await game.choose('proofs');
  await chooseProof(game, PROOF);
  await waitForMoves(2);
  await player.act('undo');
  await waitForMoves(1);
});

test('a swipe never scrolls, zooms or reloads the page: only lists scroll', async ({ web }) => {
  const { game, player, waitForMoves } = await openProof(web, PHONE);
  const { page } = game;
  const { touch } = player;
  await page.evaluate(() => (window.isFirstLoad = true));
  const readWindow = () => ({
    isFirstLoad: window.isFirstLoad,
    scale: visualViewport.scale,
    top: visualViewport.pageTop,
    left: visualViewport.pageLeft,
    scrolled: [...document.querySelectorAll(':not(.scrolls)')].filter(
      ({ scrollTop, scrollLeft }) => scrollTop > 0 || scrollLeft > 0,
    ).length,
  });
  const UNMOVED = { isFirstLoad: true, scale: 1, top: 0, left: 0, scrolled: 0 };

  // Neither a tap nor a double tap makes a move.
  await touch.tap(await player.pointOf(5, 5));
  await touch.tap(await player.pointOf(5, 5));
  await player.waitForMessage('lava (HOT)');
  expect((await game.read()).board.moves).toBe(0);

  // Each long swipe is one step, wherever it starts. The first would pull a page down to reload it.
  await touch.swipe(await centreOf(page.locator('.board-header')), 'down', 500);
  await touch.swipe(await centreOf(page.locator('.board-side')), 'up', 500);
  await touch.swipe({ x: 385, y: 300 }, 'left', 350);
  await waitForMoves(3);
  expect((await player.readCells())[5][3]).toBe('hero');
  await touch.spread(await centreOf(page.locator('.board-area')));
  expect(await page.evaluate(readWindow)).toEqual(UNMOVED);

  // A long press on Undo repeats it.
  await touch.press(await centreOf(game.region('action:undo')));
  await waitForMoves(0);
  await touch.release();

  await player.act('pause');
  await game.choose('settings');
  await game.waitForScreen(/settings/i);
  const list = page.locator('.screen .scrolls').last();
  await touch.swipe(await centreOf(list), 'up', 200);
  await expectSoon(() => list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await touch.spread(await centreOf(list));
  expect(await page.evaluate(readWindow)).toEqual(UNMOVED);
});

test('a tap straight after a fast swipe is not lost', async ({ web }) => {
  const { game, player, waitForMoves } = await openProof(web, PHONE);
  const start = await centreOf(game.page.locator('.board-area'));
  const wait = await centreOf(game.region('action:wait'));
  for (const direction of ['down', 'up', 'down', 'up']) {
    await player.touch.flick(start, direction);
    await player.touch.tap(wait);
  }
  await waitForMoves(8);
});

test('after a tap on a list of rules that scrolls, a swipe down is still a step', async ({
  web,
}) => {
  const smallPhone = { ...PHONE, viewport: { width: 320, height: 400 } };
  const { game, player, waitForMoves } = await openProof(web, smallPhone);
  await game.page.locator('.board-side.scrolls').tap();
  await player.touch.swipe(await centreOf(game.page.locator('.board-header')), 'down');
  await waitForMoves(1);
});

test('at a density of 1.5 the canvas is sharp, the mouse explains a cell, and a click steps', async ({
  web,
}) => {
  const { game, player, waitForMoves } = await openProof(web, {
    ...DESKTOP,
    deviceScaleFactor: 1.5,
  });
  const canvas = game.page.locator('.board-area canvas');
  const { width } = await canvas.boundingBox();
  expect(await canvas.evaluate((element) => element.width)).toBe(Math.round(width * 1.5));

  const { x, y } = await player.pointOf(4, 0);
  const lava = await player.pointOf(5, 5);
  await game.page.mouse.move(lava.x, lava.y);
  await player.waitForMessage('lava (HOT)');
  await game.page.mouse.click(x, y);
  await waitForMoves(1);
  await game.page.getByRole('img', { name: 'You are the hero at column 5, row 5' }).waitFor();
});

test('with reduced motion, a death is drawn at once', async ({ web }) => {
  const { game, player } = await openProof(web, { ...DESKTOP, reducedMotion: 'reduce' });
  await game.page.evaluate(stopClock);
  await player.play('r');
  await game.page.evaluate(() => window.runTick());
  await player.waitForMessage('Nothing is YOU');
  await expectPictureToMatchText(player);
});
