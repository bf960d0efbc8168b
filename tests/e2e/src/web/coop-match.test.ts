import {
  confirmUntil,
  GAME_OVER,
  KEY,
  openLobby,
  startMatch,
} from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { startTerminalBots } from '../testing/terminal-bots.ts';
import { test } from './testing/browser-test.ts';
import { joinInBrowser } from './testing/coop-guest.ts';
import { expectPlayer, readPlayer, waitTicks } from './testing/fight.ts';
import { waitForText } from './testing/links.ts';

const PICK = 'Choose an upgrade';

/** Takes a card on the phone and in each terminal. Returns the name of the phone's. */
async function takeCards(phone, terminals, nextWave) {
  await phone.waitForScreen(PICK);
  await phone.page.locator('.cards:not([data-guarded])').waitFor();
  const name = await phone.page.locator('.card-name').first().innerText();
  await phone.player.takeCard();
  const nextWaveText = new RegExp(`WAVE ${nextWave}\\b`);
  await Promise.all(terminals.map((game) => confirmUntil(game, 'Choose', nextWaveText)));
  await phone.expect(({ screen, arena }) => [screen, arena.wave]).toEqual([null, nextWave]);
  return name;
}

async function expectToWalk(phone, direction) {
  const { x } = await readPlayer(phone);
  const sign = direction === 'left' ? -1 : 1;
  await phone.player.runWhile(direction, () =>
    expectPlayer(phone, (player) => (player.x - x) * sign).toBeGreaterThan(3),
  );
}

test('two terminals and a phone play three waves, the phone reloads, and the replay verifies', async ({
  sandbox,
  web,
}) => {
  const lobby = await openLobby(sandbox, ['--seed', 'sand', '--difficulty', 'recruit']);
  const { host } = lobby;
  const terminals = [host, lobby.join('Net')];
  await host.waitForText('Net');
  const phone = await joinInBrowser(web, lobby, 'Trident');
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  await phone.choose('action:confirm');
  const stopBots = startTerminalBots(lobby, terminals);
  await startMatch(host, terminals.slice(1));

  await phone.expect(({ screen, arena }) => [screen, arena?.wave]).toEqual([null, 1]);
  await expectToWalk(phone, 'left');
  const card = await takeCards(phone, terminals, 2);

  await phone.expect(({ arena }) => arena.enemies.length).toBeGreaterThan(0);
  await phone.reload();
  await phone.expect(({ arena }) => arena?.wave).toBe(2);
  expect(await phone.page.locator('.hud-player-name').allInnerTexts()).toEqual(['1 Helm', '2 Net']);
  await phone.player.pause();
  await waitForText(phone, card);
  await phone.player.waitForGuard();
  await phone.player.chooseNamed('Resume');

  await takeCards(phone, terminals, 3);
  await expectToWalk(phone, 'right');
  await takeCards(phone, terminals, 4);
  await waitTicks(phone, 1);

  stopBots();
  await Promise.all(terminals.map((game) => confirmUntil(game, 'Choose', GAME_OVER)));
  await phone.waitForScreen(GAME_OVER);
  const [, score] = await host.waitForText(/Score\W+([\d,]+)/);
  await waitForText(phone, score);

  host.type(KEY.ctrlC);
  await host.waitForExit();
  await waitForText(phone, 'The host has closed the game');
  const [, replay] = /replay is (\S+\.vgr)/.exec(host.output());
  const verdict = await sandbox.runPiped(['verify', replay]);
  expect(verdict.exitCode, verdict.stdout).toBe(0);
  expect(verdict.stdout).toContain(score);
});
