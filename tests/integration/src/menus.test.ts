import { expect } from 'vitest';
import { KEY, pressAndWait, pressUntilGone, pressUntilText } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { NONZERO_SCORE, PAUSED } from './testing/screen-text.ts';

test('the letter keys lead through the menus, a Blitz and its record', async ({ sandbox }) => {
  const game = sandbox.launch();

  await game.waitForText('Training takes a minute');
  await pressAndWait(game, 'wwwd', /Murmillo[^]*Shockwave/);
  await pressAndWait(game, 'sa', /Recruit[^]*half the score/);
  await pressAndWait(game, 'ssd', /► +Blitz/);
  await pressAndWait(game, 'j', NONZERO_SCORE);

  await pressAndWait(game, KEY.pause, 'Blitz · Murmillo · Recruit');
  await pressAndWait(game, 'ss', /► +Codex/);
  await pressUntilGone(game, { key: 'j', whileShowing: PAUSED, intervalMs: 1000 });
  await pressAndWait(game, 'd', /►Cards◄/);
  await pressAndWait(game, 'k', /► +Codex/);
  await pressAndWait(game, 'ssss', /► +End the run/);
  await pressAndWait(game, 'j', 'You left the arena');
  await pressUntilText(
    game,
    { key: 'k', whileShowing: 'You left the arena', intervalMs: 1000 },
    /Best score[^]*Murmillo/,
  );

  await pressAndWait(game, 'wj', /Bests[^]*Blitz +Murmillo +Recruit/);
  await pressAndWait(game, 'd', /quit[^]*Seed \w+-\w+-\d+/);
  await pressAndWait(game, 'k', /► +Records/);
  await pressAndWait(game, 'ddj', 'Auto-fire');
  await pressAndWait(game, 'k', /► +Settings/);
  game.type('ddj');
  expect(await game.waitForExit()).toBe(0);
});
