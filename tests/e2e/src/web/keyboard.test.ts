import { expect } from 'vitest';
import { test } from './testing/browser-test.ts';
import { chooseProof, SAY_SO } from './testing/built-in-proofs.ts';
import { expectPlayer, openTraining, readPlayer, standsStill } from './testing/fight.ts';
import { expectSoon } from './testing/game-page.ts';

const aimOf = ({ aim }) => aim;
const focusedRegion = (page) => page.evaluate(() => document.activeElement.dataset.region);

/** Presses keys, and returns the names of those whose default action the page prevented. */
async function listPrevented({ page, press }, ...keys) {
  const record = await page.evaluateHandle(() => {
    const prevented = [];
    const listener = new AbortController();
    const note = (event) => {
      if (event.defaultPrevented) prevented.push(event.key);
      event.preventDefault();
    };
    addEventListener('keydown', note, { signal: listener.signal });
    return { prevented, listener };
  });
  await press(...keys);
  return record.evaluate(({ prevented, listener }) => listener.abort() ?? prevented);
}

test('no key sticks after Alt-Tab or a Cmd shortcut, and losing focus pauses', async ({ web }) => {
  const game = await openTraining(web);
  const { keyboard } = game.page;

  // macOS sends no release of a key that goes up under Cmd.
  await keyboard.down('ArrowRight');
  await expectPlayer(game, aimOf).toBe(0);
  await game.press('Meta+c');
  await expectPlayer(game, aimOf).toBeNull();

  const start = await readPlayer(game);
  await keyboard.down('ArrowDown');
  await keyboard.down('d');
  await expectPlayer(game, ({ x }) => x).toBeGreaterThan(start.x);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.waitForScreen('Paused');
  await game.press('Escape');
  await game.waitForScreen(null);
  expect(await standsStill(game)).toBe(true);
  expect((await readPlayer(game)).aim).toBeNull();
});

test("the browser keeps its shortcuts, and every key that the game doesn't use", async ({
  web,
}) => {
  const game = await openTraining(web);
  const shortcuts = ['Control+k', 'Control+p', 'Alt+d', 'Meta+k', 'F5', 'F11', 'Tab', '/'];
  expect(await listPrevented(game, ...shortcuts)).toEqual([]);
  expect(await standsStill(game)).toBe(true);
  expect(await game.read()).toMatchObject({ screen: null, arena: { player: { dashes: 1 } } });
  expect(await listPrevented(game, 'Space', 'ArrowUp', 'w')).toEqual([' ', 'ArrowUp', 'w']);
});

test('the mouse aims while a button is down, and opens no context menu', async ({ web }) => {
  const game = await openTraining(web);
  const { mouse } = game.page;
  const { width, height } = game.page.viewportSize();
  await mouse.move(width - 200, height / 2);
  await mouse.down();
  await expectPlayer(
    game,
    ({ aim }) => Math.cos(aim * 2 * Math.PI) * (aim !== null),
  ).toBeGreaterThan(0.8);
  await mouse.move(200, height / 2);
  await expectPlayer(game, ({ aim }) => Math.cos(aim * 2 * Math.PI)).toBeLessThan(-0.8);
  await mouse.up();
  await expectPlayer(game, aimOf).toBeNull();

  const menu = await game.page.evaluateHandle(() => {
    const seen = {};
    addEventListener('contextmenu', (event) => (seen.isPrevented = event.defaultPrevented));
    return seen;
  });
  await mouse.click(200, height / 2, { button: 'right' });
  await expectSoon(() => menu.jsonValue()).toEqual({ isPrevented: true });
});

test('a key acts once, whether the scene or a focused button gets it', async ({ web }) => {
  const game = await web.open();
  await game.choose('proofs');
  await game.waitForScreen('INDEX');
  await chooseProof(game, SAY_SO);
  await game.expect(({ board }) => board?.moves).toBe(0);

  await game.press('Space');
  await game.region('action:wait').focus();
  await game.press('Space', 'Enter');
  // The second `down` of a key is a repeat, which must not press the button that has the focus now.
  await game.page.evaluate(() => document.activeElement.blur());
  await game.page.keyboard.down('Space');
  await game.region('action:restart').focus();
  await game.page.keyboard.down('Space');
  await game.page.keyboard.up('Space');

  await game.press('d');
  await game.expect(({ board }) => board.rows.at(-1)).toMatch(/^\. hero /);
  expect((await game.read()).board.moves).toBe(5);
});

test('in the Workshop, Tab is the Brush key, and Shift-Tab moves the focus', async ({ web }) => {
  const game = await web.open();
  await game.choose('proofs');
  await game.choose('action:workshop');
  await game.region('action:palette').waitFor({ state: 'attached' });
  await game.press('Tab');
  await game.region('action:take').waitFor({ state: 'attached' });
  await game.press('Tab');
  await game.region('action:palette').waitFor({ state: 'attached' });

  const seen = new Set([await focusedRegion(game.page)]);
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Shift+Tab']) {
    await game.press(key);
    seen.add(await focusedRegion(game.page));
  }
  expect(seen.size).toBeGreaterThan(2);
});
