import { PHONE } from './browser-test.ts';
import { createPlayer } from './player.ts';
import { installListener } from './sound-listener.ts';

export const INVITATION = 'Join the fight';

/** Opens a lobby's page in a new browser, by a name that is not a secure context. */
export async function openHostPage(web, { address }, link, device = PHONE) {
  const profile = await web.newProfile({
    ...device,
    siteUrl: `http://${address}/`,
    isInsecure: true,
  });
  await profile.context.addInitScript(installListener);
  const game = await profile.openTab(link);
  return { ...game, url: profile.url, player: await createPlayer(game, device) };
}

/** Opens the lobby's link, and gives a name. */
export async function joinInBrowser(web, lobby, name, device = PHONE) {
  const guest = await openHostPage(web, lobby, `#join=${lobby.code}`, device);
  await guest.waitForScreen(INVITATION);
  await guest.page.getByLabel('Name').fill(name);
  await guest.player.act('action:submit', 'Enter');
  await guest.waitForScreen('Lobby');
  return guest;
}

/** Stops all of a page's scripts until `action` is done, as a phone does while it sleeps. */
export async function withPageAsleep({ page }, action) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Debugger.enable');
  await devTools.send('Debugger.pause');
  await action();
  await devTools.detach();
}
