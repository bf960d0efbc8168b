import { expect } from 'vitest';
import { test } from './testing/computer.ts';
import { KEY, PAUSED, SCORED } from './testing/player.ts';

/** The pause menu takes no choice at first, and each press restarts its wait for quiet keys. */
async function chooseWhenPaused(game) {
  const presses = setInterval(() => game.screen.find(PAUSED) && game.type('j'), 1000);
  await game.until(() => !game.screen.find(PAUSED)).finally(() => clearInterval(presses));
}

test('the letter keys lead through the menus, a Blitz and its record', async ({ computer }) => {
  const game = computer.launch();
  async function press(keys, wanted) {
    game.type(keys);
    await game.sees(wanted);
  }

  await game.sees('Training takes a minute');
  await press('sd', /Murmillo[^]*Shockwave/);
  await press('sa', /Recruit[^]*half the score/);
  await press('sd', /► +Blitz/);
  await press('j', SCORED);

  await press(KEY.pause, 'Blitz · Murmillo · Recruit');
  await press('ss', /► +Help/);
  await chooseWhenPaused(game);
  await press('a', /► +Enemies/);
  await press('k', /► +Help/);
  await press('ss', /► +End the run/);
  await press('j', 'You left the arena');
  const presses = setInterval(() => game.type('k'), 1000);
  await game.sees(/Best score[^]*Murmillo/).finally(() => clearInterval(presses));

  await press('wj', /Bests[^]*Blitz +Murmillo +Recruit/);
  await press('d', /quit[^]*Seed \w+-\w+-\d+/);
  await press('k', /► +Records/);
  await press('ddj', 'Auto-fire');
  await press('k', /► +Settings/);
  game.type('dj');
  expect(await game.exit()).toBe(0);
});
