import { expect } from 'vitest';
import { DESKTOP, PHONE, PHONE_ON_SIDE, test } from './testing/browser-test.ts';
import { chooseProof, SAY_SO } from './testing/built-in-proofs.ts';
import {
  expectPlayer,
  openTraining,
  readPlayer,
  standsStill,
  watchForDash,
} from './testing/fight.ts';
import { centreOf, openTouchScreen } from './testing/touch.ts';

const [LEFT_THUMB, RIGHT_THUMB] = [0, 1];

const findButton = ({ page }, name) =>
  page.locator('.touch-controls').getByRole('button', { name });

test.for([
  ['upright', PHONE],
  ['on its side', PHONE_ON_SIDE],
])('two thumbs move, aim, dash and pause on a phone %s', async ([, phone], { web }) => {
  const game = await openTraining(web, phone);
  const screen = await openTouchScreen(game.page);
  const { width, height } = phone.viewport;
  const [left, right] = [0.3, 0.6].map((share) => ({ x: width * share, y: height * 0.6 }));
  const start = await readPlayer(game);

  await screen.press(left, LEFT_THUMB);
  await screen.press(right, RIGHT_THUMB);
  await screen.moveTo({ ...right, y: right.y + 50 }, RIGHT_THUMB);
  await screen.moveTo({ ...left, x: left.x - 50 }, LEFT_THUMB);
  await expectPlayer(game, ({ x, aim }) => [x < start.x, aim]).toEqual([true, 0.25]);
  await screen.release(RIGHT_THUMB);
  await expectPlayer(game, ({ aim }) => aim).toBeNull();

  const waitForDash = await watchForDash(game);
  await screen.press(await centreOf(findButton(game, 'Dash')), RIGHT_THUMB);
  await screen.release(RIGHT_THUMB);
  await waitForDash();

  // The left thumb is still down, and the menu releases its stick.
  await screen.moveTo({ ...left, x: left.x + 50 }, LEFT_THUMB);
  await screen.press(await centreOf(findButton(game, 'Pause')), RIGHT_THUMB);
  await game.waitForScreen('Paused');
  await screen.release(RIGHT_THUMB);
  await screen.release(LEFT_THUMB);
  await game.press('Escape');
  await game.waitForScreen(null);
  expect(await standsStill(game)).toBe(true);
});

test('turning the phone pauses a fight', async ({ web }) => {
  const game = await openTraining(web, PHONE);
  await game.page.setViewportSize(PHONE_ON_SIDE.viewport);
  await game.waitForScreen('Paused');
});

test('the first touch after keys brings up the controls, and a cancelled touch lets go', async ({
  web,
}) => {
  const game = await openTraining(web, { ...DESKTOP, hasTouch: true });
  await game.press('w');
  await findButton(game, 'Dash').waitFor({ state: 'detached' });

  const screen = await openTouchScreen(game.page);
  await screen.press({ x: 900, y: 400 });
  await findButton(game, 'Dash').waitFor();
  await screen.moveTo({ x: 910, y: 400 });
  await screen.moveTo({ x: 990, y: 400 });
  await expectPlayer(game, ({ aim }) => aim).toBe(0);
  await screen.cancel();
  await expectPlayer(game, ({ aim }) => aim).toBeNull();
});

test('a tap acts once', async ({ web }) => {
  const game = await web.open(PHONE);
  await game.choose('proofs');
  await chooseProof(game, SAY_SO);
  await game.choose('action:wait');
  await game.press('d');
  await game.expect(({ board }) => board.rows.at(-1)).toMatch(/^\. hero /);
  expect((await game.read()).board.moves).toBe(2);
});
