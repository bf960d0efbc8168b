// What the player has done is still there after a reload, a hidden tab or a closed one.
import { readFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { expect } from 'vitest';
import { DESKTOP, PHONE, test } from './testing/browser-test.ts';
import { readFixtureFiles } from './testing/database.ts';
import { expectSoon } from './testing/game-page.ts';
import {
  continueRun,
  expectText,
  fightToGameOver,
  fightUntilScreen,
  openProfileWith,
  pickCard,
  readLatestScores,
  SAVED_RUN,
  setClockSpeed,
  startAndPauseRun,
  takeOverRun,
  winSaySo,
} from './testing/stored-runs.ts';

/** With this seed, a gladiator who stands still clears wave 1. */
const RUN_LINK = '#seed=walk';

/** Plays into wave 2, reloads, plays on to the end, and reloads again. */
async function playRunAcrossReloads(game) {
  await game.player.choose('fight');
  await game.waitForScreen(null);
  await fightUntilScreen(game);
  await pickCard(game);
  await game.expect(({ arena }) => arena.wave).toBe(2);
  const scoreOfWaveOne = (await game.read()).arena.score;

  await game.reload();
  await continueRun(game, 2);
  expect((await game.read()).arena.score).toBeGreaterThanOrEqual(scoreOfWaveOne);
  const score = await fightToGameOver(game);

  await game.reload();
  expect(await game.region('continue').count()).toBe(0);
  expect(await readLatestScores(game)).toEqual([score]);
}

test.for([
  ['keys', DESKTOP],
  ['touch', PHONE],
])(
  'by %s, a run is continued after a reload, and its record outlasts another',
  async ([, device], { web }) => {
    const { openTab } = await openProfileWith(web, null, device);
    await playRunAcrossReloads(await openTab(RUN_LINK));
  },
);

test('a page that is not a secure context keeps runs, replays and wins, and shares them', async ({
  web,
}) => {
  const { openTab, database } = await openProfileWith(web, null, { isInsecure: true });
  const game = await openTab(RUN_LINK);
  expect(await game.page.evaluate(() => isSecureContext)).toBe(false);
  await playRunAcrossReloads(game);

  await game.player.act('action:confirm', 'Enter');
  await game.expect(({ screen, arena }) => screen === null && arena.tick).toBeGreaterThan(5);
  expect((await game.read()).arena.wave).toBe(1);

  await game.reload();
  await winSaySo(game);
  await database.expectJson('proofs/wins').toMatchObject([{ moves: 8 }]);

  await game.reload();
  const id = await startAndPauseRun(game, database);
  await takeOverRun(await openTab(), id);
  await expectText(game).toContain('has taken over the run');
});

/** Chromium shows every page that a test drives, so this does to a page what hiding its tab would. */
const setHidden = ({ page }, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const readTickAndTime = ({ page }) =>
  page.evaluate(() => [JSON.parse(window.render_game_to_text()).arena.tick, performance.now()]);

test('a hidden tab pauses and saves, does not race to catch up, and keeps its run if closed', async ({
  web,
}) => {
  const { openTab, database } = await openProfileWith(web, null);
  const game = await openTab();
  await game.player.choose('campaign');
  await game.expect(({ arena }) => arena?.enemies.length).toBeGreaterThan(0);

  await setHidden(game, true);
  await game.waitForScreen('Paused');
  await database.expectJson('bestiary').toMatchObject([{ met: ['mite'] }]);
  const [pausedTick, pausedMs] = await readTickAndTime(game);
  await setClockSpeed(game, 1000);
  await game.page.waitForFunction((ms) => performance.now() > ms + 600_000, pausedMs);
  await setClockSpeed(game, 1);
  await setHidden(game, false);
  await game.player.waitForGuard();
  const [returnTick, returnMs] = await readTickAndTime(game);
  expect(returnTick).toBe(pausedTick);

  await game.player.choose('resume');
  await game.expect(({ arena }) => arena.tick).toBeGreaterThan(pausedTick + 5);
  const [tick, ms] = await readTickAndTime(game);
  expect(tick - pausedTick).toBeLessThanOrEqual(((ms - returnMs) / 1000) * TICKS_PER_SECOND + 1);

  await setHidden(game, true);
  await game.page.close();
  await continueRun(await openTab(), 1);
});

test('a tab that closes before the disk has answered keeps what it had just finished', async ({
  web,
}) => {
  const { openTab, database } = await openProfileWith(web, SAVED_RUN);
  const game = await openTab();
  await database.hold();
  await winSaySo(game);
  await game.page.goto('about:blank');
  await database.release();
  expect(await database.readFiles('proofs/wins')).toEqual([]);

  await openTab();
  await database.expectJson('proofs/wins').toMatchObject([{ moves: 8 }]);
  await expectSoon(() => database.page.evaluate(() => localStorage.length)).toBe(0);
});

test('a page that returns from the back-forward cache loads afresh, with its run', async ({
  web,
}) => {
  const { openTab } = await openProfileWith(web, SAVED_RUN);
  const game = await openTab();
  await continueRun(game, 4);
  const reloaded = game.page.waitForEvent('load');
  await game.page.evaluate(() => {
    for (const type of ['pagehide', 'pageshow'])
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });
  await reloaded;
  await game.waitUntilStarted();
  await continueRun(game, 4);
});

test('the files of release 0.1.0 open from the database', async ({ web }) => {
  const { openTab, database } = await openProfileWith(web, readFixtureFiles('v1'));
  const game = await openTab();
  expect(await game.page.locator('html').getAttribute('data-motion')).toBe('reduced');
  expect(await readLatestScores(game)).toEqual(['5,200', '100']);
  await game.player.act('action:back', 'Escape');
  await game.player.choose('proofs');
  await expectText(game).toContain('Locksmith');
  await game.player.act('action:back', 'Escape');
  await continueRun(game, 4);
  await database.expectJson('saved').toMatchObject([{ version: 2, id: 'third' }]);
  expect((await database.readFiles()).filter(({ path }) => path.includes('damaged'))).toEqual([]);
});

// Never change this fixture: players' browsers hold data in its layout.
const LAYOUT_1 = JSON.parse(readFileSync(new URL('fixtures/database-v1.json', import.meta.url)));

test('version 1 of the database and of the journal opens, and is written in the same layout', async ({
  web,
}) => {
  const { openTab, database } = await openProfileWith(web, null);
  await database.write(LAYOUT_1);
  const game = await openTab();
  expect(await game.page.locator('html').getAttribute('data-motion')).toBe('reduced');
  expect(await readLatestScores(game)).toEqual(['5,200']);

  await database.expectJson('settings').toEqual([{ version: 1, motion: 'reduced' }]);
  const { version, stores } = await database.read();
  expect([version, ...Object.keys(stores)]).toEqual([1, 'chunks', 'files', 'state']);
  expect(stores.files).toContainEqual(['settings.json', { contentId: '41-3', size: 32 }]);
  expect(stores.chunks).toContainEqual([['41-3', 0], '{"version":1,"motion":"reduced"}']);
  expect(stores.state[0][1].tabs).toContainEqual({ ownerId: 41, lastBatch: 3, isClosed: true });
});
