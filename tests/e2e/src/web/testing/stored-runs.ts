// What the tests of stored data do in the game.
import { chooseProof, SAY_SO } from './built-in-proofs.ts';
import { openDatabase, readFixtureFiles } from './database.ts';
import { expectSoon } from './game-page.ts';
import { createPlayer } from './player.ts';

const FAST_CLOCK_SPEED = 12;

/** The saved run `third`, which waits at the offer after wave 4. */
export const SAVED_RUN = { 'saved/third.json': readFixtureFiles('v1')['saved/third.json'] };

export const setClockSpeed = ({ page }, speed) =>
  page.evaluate((value) => (window.clockSpeed = value), speed);

export const expectText = ({ page }) => expectSoon(() => page.locator('body').innerText());

/** A profile with these files stored. Each tab that it opens comes with a `player`. */
export async function openProfileWith(web, files, options = {}) {
  const profile = await web.newProfile(options);
  const database = await openDatabase(profile);
  if (files) await database.writeFiles(files);
  async function openTab(link) {
    const game = await profile.openTab(link);
    return { ...game, player: await createPlayer(game, options) };
  }
  return { ...profile, database, openTab };
}

/** Stands still, with the clock sped up, until a pick or game over. Returns the screen's title. */
export async function fightUntilScreen(game) {
  await setClockSpeed(game, FAST_CLOCK_SPEED);
  await game.waitForScreen(/./);
  await game.player.waitForGuard();
  await setClockSpeed(game, 1);
  return (await game.read()).screen;
}

/** Takes a card. The guard of a pick lasts until the keys have been left alone. */
export async function pickCard(game) {
  await game.player.waitForGuard();
  await game.player.takeCard();
  await game.waitForScreen(null);
}

/** Returns the run's score, as the game writes it. */
export async function fightToGameOver(game) {
  while ((await fightUntilScreen(game)) !== 'Game over') await pickCard(game);
  return (await game.read()).arena.score.toLocaleString('en-US');
}

/** Opens Records from the title, and returns the score in each row of Latest runs. */
export async function readLatestScores({ page, player, waitForScreen }) {
  await player.choose('records');
  await waitForScreen('Records');
  await player.showNextTab();
  const latest = page.getByRole('tabpanel', { name: 'Latest runs' });
  await latest.waitFor();
  return latest.locator('td[data-title=Score]').allTextContents();
}

/** Continues the only saved run from the title. */
export async function continueRun(game, wave) {
  await game.player.choose('continue');
  await game.expect(({ arena }) => arena?.wave).toBe(wave);
}

/** Goes from the title to Say So, and wins it in eight moves. */
export async function winSaySo({ player, waitForScreen, expect: expectGame }) {
  await player.choose('proofs');
  await waitForScreen('INDEX');
  await chooseProof(player, SAY_SO);
  await expectGame(({ board }) => board?.moves).toBe(0);
  for (let move = 0; move < 8; move++) await player.step('right');
  await waitForScreen('Q.E.D.');
}

/** Starts a run from the title, and pauses it. Returns its id, once it is stored. */
export async function startAndPauseRun(game, database) {
  await game.player.choose('campaign');
  await game.waitForScreen(null);
  await game.player.pause();
  await game.waitForScreen('Paused');
  await game.player.waitForGuard();
  await database.expectJson('saved').toHaveLength(1);
  const [{ text }] = await database.readFiles('saved');
  return JSON.parse(text).id;
}

/** Takes the only saved run from the tab that is playing it, starting at the title. */
export async function takeOverRun(game, id) {
  await game.player.choose('continue');
  await expectText(game).toContain('is playing this run');
  await game.player.choose(id);
  await game.player.choose('take_over');
  await game.player.choose('yes');
  await game.expect(({ arena }) => arena?.tick).toBeGreaterThan(0);
}
