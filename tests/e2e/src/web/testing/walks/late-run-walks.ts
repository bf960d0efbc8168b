import { readFixtureFiles } from '../database.ts';
import { setClockSpeed } from '../stored-runs.ts';
import {
  FAST_CLOCK_SPEED,
  lookAtEachTab,
  pause,
  PICK,
  takeEachPick,
  waitForCards,
} from './steps.ts';

const SAVE_PATH = 'saved/victory.json';

/** A run of the first release that has cleared its last wave. It is owed picks when it is continued. */
export const WON_RUN = { [SAVE_PATH]: readFixtureFiles('v1-saved-runs')[SAVE_PATH] };

async function lookAtShop(walk) {
  const { game, player, look } = walk;
  await waitForCards(game);
  await player.select('shop:banish');
  await game.page.getByText('BANISH?').waitFor();
  await look('banish', PICK);
  await player.choose('shop:build');
  await lookAtEachTab(walk, 'late-build', 'Your build');
  await game.waitForScreen(PICK);
  await player.select(await game.page.locator('.card').first().getAttribute('data-region'));
}

/** The save has no damage figures, so the player fights on until there are some to show. */
async function fightOnAndEnd(walk) {
  const { game, player, look } = walk;
  const { score } = (await game.read()).arena;
  await look('late-fight', null);
  await game.expect(({ arena }) => arena.score).toBeGreaterThan(score);
  await pause(walk);
  await look('late-pause', 'Paused');
  await player.choose('title');
  await player.choose('title');
}

export async function walkVictory(walk) {
  const { game, player, look } = walk;
  await player.choose('continue');
  await game.page.locator('.message').waitFor();
  await look('pick-with-feat', PICK);
  await lookAtShop(walk);
  await setClockSpeed(game, FAST_CLOCK_SPEED);
  await takeEachPick(walk);
  await setClockSpeed(game, 1);
  await look('encore', /^You have won/);
  await waitForCards(game);
  await player.takeCard('fight-on');
  await look('late-pick', PICK);
  await takeEachPick(walk);
  await look('edict', 'The Emperor offers an edict');
  await waitForCards(game);
  await player.act('action:cancel', 'k');
  await game.expect(({ arena }) => arena.wave).toBe(31);
  await fightOnAndEnd(walk);
  await game.page.locator('.block-columns').waitFor();
  await look('victory', 'Victory');
  await player.waitForGuard();
  await player.act('action:share', 't');
  await look('share-victory', 'Share your result');
}
