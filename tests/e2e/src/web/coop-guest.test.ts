// With SCREENSHOT_DIR set, this also saves a picture of each of a guest's screens in that folder.
import { KEY, openLobby, startMatch } from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { DESKTOP, PHONE, PHONE_ON_SIDE, test } from './testing/browser-test.ts';
import { INVITATION, openHostPage, withPageAsleep } from './testing/coop-guest.ts';
import { expectPlayer, readPlayer } from './testing/fight.ts';
import { plugInGamepad } from './testing/gamepad.ts';
import { inspectScreen } from './testing/inspect-screen.ts';
import { waitForText } from './testing/links.ts';

const EASY_MATCH = ['--seed', 'sand', '--difficulty', 'recruit'];
const HOST_PAUSED = 'Paused by the host';

test.for([
  ['desktop', DESKTOP],
  ['phone', PHONE],
  ['phone-on-side', PHONE_ON_SIDE],
])(
  'on a %s, a guest who types the address gives a name and the code, and each screen fits',
  async ([deviceName, device], { sandbox, web }) => {
    const lobby = await openLobby(sandbox, EASY_MATCH);
    const guest = await openHostPage(web, lobby, '', { ...device, reducedMotion: 'reduce' });
    async function look(name, title) {
      await guest.waitForScreen(title);
      await inspectScreen(guest.page, { deviceName, device, name, needsFocus: title !== null });
    }
    async function submit(label, text) {
      await guest.page.getByLabel(label).last().fill(text);
      await guest.player.act('action:submit', 'Enter');
    }

    await look('coop-invitation', INVITATION);
    await submit('Name', '<b>Net</b>');
    await guest.waitForScreen('The code');
    await submit('Code', 'wrong');
    await waitForText(guest, 'That code is wrong');
    await look('coop-code', 'The code');
    await submit('Code', `${guest.url}#join=${lobby.code.toLowerCase()}`);
    await look('coop-lobby', 'Lobby');
    await waitForText(guest, '<b>Net</b>');

    await guest.player.act('action:confirm', 'Enter');
    await startMatch(lobby.host, []);
    await look('coop-fight', null);
    await guest.expect(({ arena }) => arena.score).toBeGreaterThan(0);
    lobby.host.type(KEY.ctrlC);
    await look('coop-host-quit', 'Game over');
    await guest.player.waitForGuard();
    await guest.player.act('action:confirm', 'Enter');
    await look('coop-disconnected', 'Disconnected');

    // The page's server has gone.
    await lobby.host.waitForExit();
    await guest.player.waitForGuard();
    await guest.player.choose('title');
    await guest.player.choose('records');
    await guest.waitForScreen('Records');
  },
);

test('the page opens its WebSocket only once a name is given, and can watch', async ({
  sandbox,
  web,
}) => {
  const lobby = await openLobby(sandbox, EASY_MATCH);
  const guest = await openHostPage(web, lobby, '');
  const sockets = [];
  guest.page.on('websocket', (socket) => sockets.push(socket));
  await guest.page.goto('about:blank');
  await guest.page.goto(`${guest.url}#join=${lobby.code}`);
  await guest.waitUntilStarted();
  await guest.waitForScreen(INVITATION);
  await guest.player.waitForGuard();
  expect(sockets).toHaveLength(0);

  await guest.choose('action:watch');
  await waitForText(guest, 'You are watching');
  expect(sockets).toHaveLength(1);
  await startMatch(lobby.host, [lobby.join('Net')]);
  await guest.page.locator('.hud').getByText('Watching').waitFor();
});

test('a guest with a gamepad hears the fight, and has their place after the device has slept', async ({
  sandbox,
  web,
}) => {
  const lobby = await openLobby(sandbox, EASY_MATCH);
  const { host } = lobby;
  const guest = await openHostPage(web, lobby, `#join=${lobby.code}`, DESKTOP);
  await guest.waitForScreen(INVITATION);
  const pad = await plugInGamepad(guest.page);
  await pad.tap('A');
  await guest.waitForScreen('Lobby');
  await pad.tap('A');
  await startMatch(host, []);
  await guest.page.waitForFunction(() => window.listen().peak > 0.01);

  await withPageAsleep(guest, async () => {
    await host.waitForText(/Player +AWAY/);
    host.type(KEY.pause);
  });
  await guest.waitForScreen(HOST_PAUSED);
  host.type(KEY.pause);
  await host.waitForText(/Player +♥/);
  await guest.waitForScreen(null);
  const { x } = await readPlayer(guest);
  await pad.tilt({ left: [-1, 0] });
  await expectPlayer(guest, (player) => player.x).toBeLessThan(x - 3);
});
