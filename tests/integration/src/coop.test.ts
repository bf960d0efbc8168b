import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { systemClock } from '@void-gladiator/engine-loop/node';
import { hostGame } from '@void-gladiator/network-lan';
import { tcpNetwork } from '@void-gladiator/network-lan/node';
import { describe, expect } from 'vitest';
import { openLobby, startMatch } from './testing/coop-lobby.ts';
import { KEY, pressUntilText, selectEntry } from './testing/player-actions.ts';
import { LOOPBACK, test } from './testing/sandbox.ts';
import { TITLE_SCREEN } from './testing/screen-text.ts';
import { SHELL_MODES } from './testing/terminal-modes.ts';

describe.concurrent('co-op', () => {
  test('guests are told when the host is killed, and their terminal is restored', async ({
    sandbox,
  }) => {
    const { host, join } = await openLobby(sandbox);
    const guest = join('Net');
    await startMatch(host, [guest]);
    host.sendSignal('SIGKILL');
    await guest.waitForText('The host has gone');
    await guest.waitForText('Join again');
    await pressUntilText(
      guest,
      { key: 'k', whileShowing: 'Disconnected', intervalMs: 700 },
      TITLE_SCREEN,
    );
    guest.type(KEY.quit);
    expect(await guest.waitForExit()).toBe(0);
    expect(guest.screen.modes()).toEqual(SHELL_MODES);
  });

  test('a game is joined from the title, after a mistyped code', async ({ sandbox }) => {
    const { address, code, host } = await openLobby(sandbox);
    const guest = sandbox.launch();
    await guest.waitForText(TITLE_SCREEN);
    await selectEntry(guest, 'd', 'Co-op');
    guest.type(KEY.enter);
    await guest.waitForText('Host a game');
    await selectEntry(guest, 's', 'Join a game');
    guest.type(KEY.enter);
    await guest.waitForText('Your name');
    guest.type(`Net${KEY.enter}`);
    await guest.waitForText('Address');
    guest.type(`${address}\t${code.toLowerCase()}q${KEY.enter}`);
    await guest.waitForText('That code is wrong');
    guest.type(`\x7f${KEY.enter}`);
    await host.waitForText('Net');
    await startMatch(host, [guest]);
  });
});

describe.concurrent('a refusal says what to do, restores the terminal and exits with 1', () => {
  async function waitForRefusal(game) {
    expect(await game.waitForExit()).toBe(1);
    expect(game.screen.modes()).toEqual(SHELL_MODES);
    return game.screen.lines().join('');
  }
  const WIDE = { columns: 200 };
  const tryToJoin = (sandbox, address, code = 'SAND') =>
    waitForRefusal(sandbox.launch(['join', address, '--code', code], WIDE));

  test('a mistyped address', async ({ sandbox }) => {
    expect(await tryToJoin(sandbox, `${LOOPBACK}:port`)).toMatch(/not an address\. Type it as/);
  });

  test('a closed port', async ({ sandbox }) => {
    const { server, port } = await sandbox.listenOnFreePort();
    await once(server.close(), 'close');
    expect(await tryToJoin(sandbox, `${LOOPBACK}:${port}`)).toMatch(
      /No game is being hosted.*Check/,
    );
  });

  test('another program, whose reply is not shown', async ({ sandbox }) => {
    const { port } = await sandbox.listenOnFreePort((socket) =>
      socket.resume().end('\x1b[31mhello\n'),
    );
    const refusal = await tryToJoin(sandbox, `${LOOPBACK}:${port}`);
    expect(refusal).toMatch(/not a Void Gladiator game\. Check/);
    expect(refusal).not.toContain('hello');
  });

  test('a busy port', async ({ sandbox }) => {
    const { port } = await sandbox.listenOnFreePort();
    const host = sandbox.launch(['host', '--bind', LOOPBACK, '--port', `${port}`], WIDE);
    expect(await waitForRefusal(host)).toMatch(/is in use.*--port/);
  });

  test('a wrong code', async ({ sandbox }) => {
    const { address } = await openLobby(sandbox);
    expect(await tryToJoin(sandbox, address)).toMatch(/code is wrong\. Check/);
  });

  test('a full lobby, of guests who share a name and a data folder', async ({ sandbox }) => {
    const { host, join, address, code } = await openLobby(sandbox);
    for (const name of ['Net', 'Net 2', 'Net 3']) {
      await join('Net').waitForText('when you are ready');
      await host.waitForText(name);
    }
    expect(await tryToJoin(sandbox, address, code)).toMatch(/lobby is full.*spectator/);
  });

  test('another version', async ({ sandbox, onTestFinished }) => {
    const { session, invitation } = await hostGame(
      {
        bind: LOOPBACK,
        port: 0,
        rulesId: 'other',
        player: { name: 'Helm', gladiator: 'any' },
        gladiatorIds: ['any'],
        difficulty: 'any',
      },
      { network: tcpNetwork, clock: systemClock, freshId: randomUUID },
    );
    onTestFinished(session.close);
    const refusal = await tryToJoin(sandbox, invitation.addresses[0].address, invitation.code);
    expect(refusal).toMatch(/another version.*Install the same/);
  });
});
