import { expect } from 'vitest';
import { test } from './testing/browser-test.ts';
import { chooseProof, findProof } from './testing/built-in-proofs.ts';
import {
  expectPlayer,
  openTraining,
  readPlayer,
  standsStill,
  watchForDash,
} from './testing/fight.ts';
import { plugInGamepad } from './testing/gamepad.ts';
import { setClockSpeed } from './testing/stored-runs.ts';

const selectedRegion = ({ page }) =>
  page.locator('[data-selected]').first().getAttribute('data-region');

/** Taps a button, and waits for the selection to move. */
async function moveSelection(game, pad, button) {
  const before = await selectedRegion(game);
  await pad.tap(button);
  await game.page.locator(`[data-selected]:not([data-region="${before}"])`).first().waitFor();
}

/** Chooses an entry in the title's row of modes, which begins with the Daily. */
async function chooseMode(game, pad, id) {
  while ((await selectedRegion(game)) !== 'daily') await moveSelection(game, pad, 'down');
  while ((await selectedRegion(game)) !== id) await moveSelection(game, pad, 'right');
  await pad.tap('A');
}

test('a gamepad starts a fight and plays it, and unplugging it pauses', async ({ web }) => {
  const game = await web.open();
  const pad = await plugInGamepad(game.page);
  await chooseMode(game, pad, 'training');
  await game.expect(({ arena }) => arena?.tick).toBeGreaterThan(0);
  const start = await readPlayer(game);

  await pad.tilt({ left: [-1, 0], right: [0, -1] });
  await expectPlayer(game, ({ x, aim }) => [x < start.x, aim]).toEqual([true, 0.75]);
  await pad.tilt({});

  const waitForDash = await watchForDash(game);
  // While the clock stands still, the whole press falls between two ticks.
  await setClockSpeed(game, 0);
  await pad.tap('LB');
  await setClockSpeed(game, 1);
  await waitForDash();

  await pad.tap('Start');
  await game.waitForScreen('Paused');
  await pad.tap('Start');
  await game.waitForScreen(null);

  await pad.tilt({ right: [1, 0] });
  await expectPlayer(game, ({ aim }) => aim).toBe(0);
  await pad.unplug();
  await game.waitForScreen('Paused');
  await game.press('Escape');
  await game.waitForScreen(null);
  await expectPlayer(game, ({ aim }) => aim).toBeNull();
});

test('a resting stick does not drift', async ({ web }) => {
  const game = await openTraining(web);
  const pad = await plugInGamepad(game.page);
  await pad.tilt({ left: [0.2, -0.15], right: [-0.15, 0.2] });
  expect(await standsStill(game)).toBe(true);
  expect((await readPlayer(game)).aim).toBeNull();
});

test('a gamepad goes from the title to a proof and wins it, one action a press', async ({
  web,
}) => {
  const game = await web.open();
  const pad = await plugInGamepad(game.page);
  await chooseMode(game, pad, 'proofs');
  await game.waitForScreen('INDEX');
  // Right opens First Rules, at Say So.
  await pad.tap('right', 'A');
  const expectMoves = (count) => game.expect(({ board }) => board?.moves).toBe(count);
  await expectMoves(0);

  await pad.tap('up', 'X', 'X');
  await expectMoves(3);
  await pad.tap('B');
  await expectMoves(2);
  await pad.tap('Y', 'Select');
  await expectMoves(0);
  await game.page.getByText('Words can be pushed').first().waitFor();
  await pad.tap('Start');
  await game.waitForScreen(/./);
  await pad.tap('B');
  await game.waitForScreen(null);

  await pad.tap(...Array(8).fill('right'));
  await game.expect(({ board }) => board).toMatchObject({ moves: 8, won: true });
});

test('a gamepad takes the hints, and rewinds from a lost position', async ({ web }) => {
  const game = await web.open();
  const pad = await plugInGamepad(game.page);
  await chooseMode(game, pad, 'proofs');
  await game.waitForScreen('INDEX');
  await chooseProof(game, findProof('first-rules', 'scared-to-death'));
  await game.expect(({ board }) => board?.moves).toBe(0);
  await pad.tap(...Array(5).fill('right'));
  for (const text of [
    'Press Select for the rule',
    'Press Select for the next',
    'Press A to undo',
  ]) {
    await pad.tap('Select');
    await game.page.getByText(text).waitFor();
  }
  await pad.tap('A');
  await game.expect(({ board }) => board.moves).toBeLessThan(5);
});

test('hints name the device that was used last', async ({ web }) => {
  const game = await web.open({ hasTouch: true });
  await game.choose('help');
  const back = game.region('action:back');
  const expectHelp = async (keys, text) => {
    await game.page.getByText(text).waitFor();
    expect(await back.locator('kbd').allTextContents()).toEqual(keys);
  };
  await expectHelp([], 'drag on the left half');
  await game.press('w');
  await expectHelp(['K'], 'the arrows, or the mouse');
  const pad = await plugInGamepad(game.page);
  await pad.tap('up');
  await expectHelp(['B'], 'left stick, or D-pad');
});
