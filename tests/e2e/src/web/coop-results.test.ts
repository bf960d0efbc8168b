// With SCREENSHOT_DIR set, this also saves a picture of the screens after a match in that folder.
import {
  KEY,
  NONZERO_SCORE,
  openLobby,
  PAUSED,
  pressAndWait,
  confirmUntil,
  selectEntry,
  startMatch,
  GAME_OVER,
} from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { PHONE, test } from './testing/browser-test.ts';
import { joinInBrowser } from './testing/coop-guest.ts';
import { inspectScreen } from './testing/inspect-screen.ts';

test('a guest on a phone sees the results, watches the replay, and finds both in Records after a reload', async ({
  sandbox,
  web,
}) => {
  const lobby = await openLobby(sandbox, ['--seed', 'sand']);
  const { host } = lobby;
  const guest = await joinInBrowser(web, lobby, '<b>Net</b>', {
    ...PHONE,
    reducedMotion: 'reduce',
  });
  const { page, player } = guest;
  const look = (name) =>
    inspectScreen(page, { deviceName: 'phone', device: PHONE, name, needsFocus: true });
  const ownRow = page.locator('.scoreboard [aria-current]');

  await guest.press('Enter');
  await startMatch(host, []);
  await host.waitForText(NONZERO_SCORE);
  await pressAndWait(host, KEY.pause, PAUSED);
  await selectEntry(host, 'w', 'End the match');
  await confirmUntil(host, PAUSED, GAME_OVER);

  await guest.waitForScreen('Game over');
  await player.resumeTouch();
  await guest.region('action:watch').waitFor();
  const row = await ownRow.textContent();
  expect(row).toContain('<b>Net</b> (you)');
  await look('coop-game-over');
  await player.waitForGuard();
  await player.act('action:page', 'ArrowDown');
  await page.locator('.facts').getByText('Fight').waitFor();
  await look('coop-details');
  await player.act('action:watch', 'ArrowUp');
  await guest.waitForScreen(null);
  await player.act('action:back', 'Escape');
  await guest.waitForScreen('Game over');
  await player.act('action:back', 'Escape');
  await ownRow.waitFor();
  await player.act('action:back', 'Escape');
  await guest.waitForScreen('Title');

  await guest.reload();
  await player.choose('records');
  await guest.waitForScreen('Records');
  await look('coop-records');
  expect(await ownRow.textContent()).toBe(row);
  await player.act('action:confirm', 'Enter');
  await guest.waitForScreen(null);
});
