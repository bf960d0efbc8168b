import { describe, expect } from 'vitest';
import { BOARD_DEVICES, createBoardPlayer } from './testing/board-player.ts';
import { DESKTOP, PHONE, test } from './testing/browser-test.ts';
import { expectSoon } from './testing/game-page.ts';

/** The first brushes of each tray. */
const TRAYS = [
  ['hero', 'bug', 'skull', 'flag'],
  ['HERO', 'BUG', 'SKULL', 'FLAG'],
  ['IS', 'AND', 'HAS', 'NOT', 'YOU', 'WIN'],
];

async function openWorkshop(web, options) {
  const game = await web.open(options);
  const player = await createBoardPlayer(game, options);
  const button = (name) => game.page.getByRole('button', { name, exact: true });
  await player.pick(game.region('proofs'));
  await player.act('workshop');
  await game.page.locator('.board-grid').waitFor();

  async function takeBrush(name) {
    const tray = TRAYS.findIndex((names) => names.includes(name));
    if (!player.touch)
      return game.press(String(tray + 1), ...']'.repeat(TRAYS[tray].indexOf(name)));
    await game.choose(`action:tab:${tray}`);
    return button(name).tap();
  }

  /** Paints rows from the top left. Words are in capitals, and a dot skips a cell. */
  async function paint(...rows) {
    for (const [y, row] of rows.entries()) {
      const names = row.split(' ');
      for (const [x, name] of names.entries()) {
        if (name !== '.') {
          await takeBrush(name);
          await (player.touch ? player.touch.tap(await player.pointOf(x, y)) : game.press('Space'));
        }
        if (!player.touch) await game.press('d');
      }
      if (!player.touch) await game.press(...'a'.repeat(names.length), 's');
    }
  }

  async function chooseFromMenu(name) {
    await player.act('menu');
    await player.pick(button(name));
  }

  const expectRow = (y, start) =>
    game.expect(({ board }) => board.rows[y].slice(0, start.length)).toBe(start);

  return { game, player, button, paint, chooseFromMenu, expectRow };
}

describe.for(BOARD_DEVICES)('by $name', ({ options }) => {
  test('a level is built, shared as a link, opened in a fresh profile and won', async ({ web }) => {
    const { game, player, paint, chooseFromMenu } = await openWorkshop(web, options);
    await paint('HERO IS YOU', 'FLAG IS WIN', 'hero . flag');
    await player.act('solve');
    await player.waitForMessage('Solvable in 2 moves');
    const { rows } = (await game.read()).board;
    await chooseFromMenu('Share');
    const link = await game.page.getByLabel('Link').inputValue();
    expect(link).toContain('#proof=');

    const friend = await web.open({ ...options, link });
    const friendPlayer = await createBoardPlayer(friend, options);
    await friend.expect(({ board }) => board?.rows).toEqual(rows);
    await friendPlayer.act('add');
    await friendPlayer.act('play');
    await friendPlayer.play('rr');
    await friend.waitForScreen('Q.E.D.');
  });

  test('the page answers while the solver runs, and Stop stops it', async ({ web }) => {
    const { game, player, paint } = await openWorkshop(web, options);
    // Loose words make more positions than the solver's limit, and none of them wins.
    await paint('HERO IS YOU', 'hero . AND . AND', '. AND . AND . AND');
    await player.act('solve');
    await player.waitForMessage('Searching');
    const readMessage = () => game.page.locator('.board-message').textContent();
    await expectSoon(readMessage).not.toBe(await readMessage());
    await player.act('stop');
    await player.waitForMessage('Stopped after');
  });
});

test('a finger drags, erases, stacks, turns, sets details and undoes', async ({ web }) => {
  const { game, player, button, expectRow } = await openWorkshop(web, PHONE);
  const { touch, pointOf } = player;
  await button('wall').tap();
  await touch.drag(await pointOf(0, 0), await pointOf(4, 0));
  await expectRow(0, 'wall wall wall wall wall .');

  await button('Erase').tap();
  await touch.drag(await pointOf(1, 0), await pointOf(3, 0));
  await expectRow(0, 'wall . . . wall .');
  await player.act('undo');
  await expectRow(0, 'wall wall wall wall wall .');

  await button('Stacking').tap();
  await button('bug').tap();
  await touch.tap(await pointOf(0, 0));
  await expectRow(0, 'wall+bug wall ');

  await button('Select').tap();
  await touch.tap(await pointOf(1, 0));
  await button('Turn').tap();
  await button('Details').tap();
  await game.page.getByLabel('Steps').fill('rl');
  await game.choose('action:confirm');
  await game.page.getByText('2,1: wall (down, rl)').waitFor();

  await player.act('test');
  await player.play('w');
  await expectRow(0, 'wall+bug . wall+wall ');
});

test('a finger reaches the far corner of the largest board', async ({ web }) => {
  const { game, player, button, chooseFromMenu } = await openWorkshop(web, PHONE);
  await chooseFromMenu('Title, hint and size');
  await game.page.getByLabel('Width').fill('40');
  await game.page.getByLabel('Height').fill('30');
  await game.choose('action:confirm');
  await game.waitForScreen(null);

  for (const name of ['Scroll right', 'Scroll down']) {
    await button(name).waitFor();
    while (await button(name).isVisible()) await button(name).tap();
  }
  const { x, y, width, height } = await game.page.locator('.board-grid').boundingBox();
  await player.touch.tap({ x: x + width - 8, y: y + height - 8 });
  await expectSoon(async () => (await player.readCells())[29][39]).toBe('hero');
});

test('the left button paints along a drag, and the right button erases', async ({ web }) => {
  const { game, player, expectRow } = await openWorkshop(web, DESKTOP);
  const { mouse } = game.page;
  const [first, second, third] = await Promise.all([0, 1, 2].map((x) => player.pointOf(x, 0)));
  await mouse.move(first.x, first.y);
  await mouse.down();
  await mouse.move(third.x, third.y);
  await mouse.up();
  await mouse.click(second.x, second.y, { button: 'right' });
  await expectRow(0, 'hero . hero .');
});
