// With SCREENSHOT_DIR set, this also saves a picture of the host's pause in that folder.
import { KEY, openLobby, startMatch } from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { PHONE_ON_SIDE, test } from './testing/browser-test.ts';
import { INVITATION, joinInBrowser, openHostPage } from './testing/coop-guest.ts';
import { inspectScreen } from './testing/inspect-screen.ts';

const DEVICE = { ...PHONE_ON_SIDE, reducedMotion: 'reduce' };

/** Runs in the page. Says of each listed player whether they are on the screen and clear of the hint. */
function listPlayersInView() {
  const hint = document.querySelector('.hud-message')?.getBoundingClientRect();
  return [...document.querySelectorAll('.hud-players li > :last-child')].map((status) => {
    const { right, bottom } = status.getBoundingClientRect();
    return bottom <= innerHeight && right <= (hint?.left ?? innerWidth);
  });
}

test('a phone on its side shows all of four players, and has a Menu button while the host pauses', async ({
  sandbox,
  web,
}) => {
  const lobby = await openLobby(sandbox, ['--seed', 'sand', '--difficulty', 'recruit']);
  const terminals = ['Wwwwwwwwwwww', 'Spartacus II'].map((name) => lobby.join(name));
  const phone = await joinInBrowser(web, lobby, 'Dimachaerus', DEVICE);
  const watcher = await openHostPage(web, lobby, `#join=${lobby.code}`, DEVICE);
  await watcher.waitForScreen(INVITATION);
  await watcher.choose('action:watch');
  await phone.choose('action:confirm');
  await startMatch(lobby.host, terminals);

  await phone.page.locator('.hud-message').waitFor();
  expect.soft(await phone.page.evaluate(listPlayersInView)).toEqual(Array(3).fill(true));
  await watcher.page.locator('.hud-players').waitFor();
  expect.soft(await watcher.page.evaluate(listPlayersInView)).toEqual(Array(4).fill(true));

  lobby.host.type(KEY.pause);
  await phone.waitForScreen('Paused by the host');
  await inspectScreen(phone.page, {
    deviceName: 'phone-on-side',
    device: DEVICE,
    name: 'coop-host-paused',
    needsFocus: false,
  });
  await phone.choose('action:menu');
  await phone.page.getByText('Leave the match').waitFor();
});
