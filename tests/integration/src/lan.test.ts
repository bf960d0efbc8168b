import { once } from 'node:events';
import { hostGame } from '@void-gladiator/network-lan';
import { describe, expect, onTestFinished } from 'vitest';
import { test } from './testing/computer.ts';
import { confirmUntil, LOOPBACK, openLobby, openStranger, startMatch } from './testing/party.ts';
import { GAME_OVER, KEY, TITLE } from './testing/player.ts';
import { SHELL_MODES } from './testing/screen.ts';

const HOST_PAUSED = 'Paused by the host';
/** Two who stand still clear this wave, and are offered an upgrade. */
const BEFORE_AN_OFFER = ['--seed', 'sand', '--wave', '2', '--difficulty', 'recruit'];
const GUEST_MENU = 'only the host can pause';

test('a host and two guests play from the lobby to the end, and the replay verifies', async ({
  computer,
}) => {
  const { host, join } = await openLobby(computer, ['--seed', 'sand', '--wave', '28']);
  const guests = [
    join('Net', { columns: 100, rows: 30 }),
    join('Trident', { columns: 132, rows: 43 }),
  ];
  const everyone = [host, ...guests];
  for (const game of everyone) await game.sees(/^(?=[^]*Helm)(?=[^]*Net)(?=[^]*Trident)/);
  await startMatch(host, guests);

  const scores = [];
  for (const game of everyone) {
    await confirmUntil(game, 'Choose', GAME_OVER);
    scores.push((await game.sees(/Score\W+([\d,]+)/))[1]);
  }
  expect(new Set(scores).size).toBe(1);
  for (const game of everyone) await confirmUntil(game, GAME_OVER, /Helm.*Host/);

  host.type(KEY.ctrlC);
  await host.exit();
  for (const guest of guests) await guest.sees('The host has closed the game');
  const [, replay] = /replay is (\S+\.vgr)/.exec(host.output());
  const verdict = await computer.pipe(['verify', replay]);
  expect(verdict.exitCode, verdict.stdout).toBe(0);
  expect(verdict.stdout).toContain(scores[0]);
  expect(await computer.scores()).toEqual({ bests: [], recent: [] });
});

test('a guest killed in mid-wave rejoins with the upgrade that they took', async ({ computer }) => {
  const { host, join } = await openLobby(computer, BEFORE_AN_OFFER);
  const killed = join('Net');
  await startMatch(host, [killed]);
  await confirmUntil(killed, 'Choose an upgrade', 'Waiting for Helm');
  killed.type(KEY.pause);
  const BUILD = /Quit[ │\n][^]*?│ +([A-Z][^│]*?) +│/;
  const [, build] = await killed.sees(BUILD);
  expect(build).not.toMatch(/No upgrades|Campaign/);
  await confirmUntil(host, 'Choose an upgrade', /WAVE 3\b/);

  killed.signal('SIGKILL');
  await host.sees(/Net +AWAY/);
  host.type(KEY.pause);
  const back = join('Net');
  await back.sees(/^(?=[^]*WAVE 3\b)[^]*@ Net/);
  back.type(KEY.pause);
  expect((await back.sees(BUILD))[1]).toBe(build);
  host.type(KEY.pause);
  await host.sees(/Net +♥/);
});

test('guests are told when the host is killed, and keep their terminal', async ({ computer }) => {
  const { host, join } = await openLobby(computer);
  const guest = join('Net');
  await startMatch(host, [guest]);
  host.signal('SIGKILL');
  await guest.sees('The host has gone');
  await confirmUntil(guest, 'Disconnected', TITLE);
  guest.type(KEY.quit);
  expect(await guest.exit()).toBe(0);
  expect(guest.screen.modes()).toEqual(SHELL_MODES);
});

test("the host's pause or small window stops everyone, and a guest's stops no one", async ({
  computer,
}) => {
  const { host, join, joinArgs } = await openLobby(computer, BEFORE_AN_OFFER);
  const guest = join('Net');
  await startMatch(host, [guest]);
  const spectator = computer.launch(joinArgs('--spectate'));
  const resumed = (game) => game.until(() => !game.screen.find(HOST_PAUSED), 'the pause to end');

  host.type(KEY.pause);
  for (const game of [guest, spectator]) await game.sees(HOST_PAUSED);
  host.type(KEY.pause);
  await resumed(guest);
  host.resize(60, 20);
  await guest.sees(HOST_PAUSED);
  host.resize(80, 24);
  await resumed(guest);

  guest.type(KEY.pause);
  await guest.sees(GUEST_MENU);
  guest.resize(60, 20);
  await host.sees('Choose an upgrade');
  await spectator.sees('Waiting for Helm, Net');
});

test('a game is joined from the title, after a mistyped code', async ({ computer }) => {
  const { address, code, host } = await openLobby(computer);
  const guest = computer.launch();
  await guest.sees(TITLE);
  await stepTo(guest, 's', 'Daily');
  await stepTo(guest, 'd', 'Co-op');
  guest.type(KEY.enter);
  await stepTo(guest, 's', 'Join a game');
  guest.type(KEY.enter);
  await guest.sees('Address');
  guest.type(`${address}\t${code.toLowerCase()}q${KEY.enter}`);
  await guest.sees('That code is wrong');
  guest.type(`\x7f${KEY.enter}`);
  await startMatch(host, [guest]);
});

/** Presses `key` until the entry is selected. */
async function stepTo(game, key, entry) {
  const selected = () => /► +(\S+( \S+)*)/.exec(game.screen.text())?.[1];
  await game.sees(entry);
  while (selected() !== entry) {
    const before = selected();
    game.type(key);
    await game.until(() => selected() !== before, 'the selection to move');
  }
}

describe('a refusal says what to do, restores the terminal and exits with 1', () => {
  async function refusalOf(game) {
    expect(await game.exit()).toBe(1);
    expect(game.screen.modes()).toEqual(SHELL_MODES);
    return game.screen.lines().join('');
  }
  const WIDE = { columns: 200 };
  const joinAt = (computer, address, code = 'SAND') =>
    refusalOf(computer.launch(['join', address, '--code', code], WIDE));

  test('a mistyped address', async ({ computer }) => {
    expect(await joinAt(computer, `${LOOPBACK}:port`)).toMatch(/not an address\. Type it as/);
  });

  test('a closed port', async ({ computer }) => {
    const { server, port } = await openStranger();
    await once(server.close(), 'close');
    expect(await joinAt(computer, `${LOOPBACK}:${port}`)).toMatch(/No game is being hosted.*Check/);
  });

  test('another program, whose words are not shown', async ({ computer }) => {
    const { port } = await openStranger((socket) => socket.resume().end('\x1b[31mhello\n'));
    const refusal = await joinAt(computer, `${LOOPBACK}:${port}`);
    expect(refusal).toMatch(/not a Void Gladiator game\. Check/);
    expect(refusal).not.toContain('hello');
  });

  test('a busy port', async ({ computer }) => {
    const { port } = await openStranger();
    const host = computer.launch(['host', '--bind', LOOPBACK, '--port', `${port}`], WIDE);
    expect(await refusalOf(host)).toMatch(/is in use.*--port/);
  });

  test('a wrong code', async ({ computer }) => {
    const { address } = await openLobby(computer);
    expect(await joinAt(computer, address)).toMatch(/code is wrong\. Check/);
  });

  test('a full lobby, of guests who share a name and a data folder', async ({ computer }) => {
    const { host, join, address, code } = await openLobby(computer);
    for (const name of ['Net', 'Net 2', 'Net 3']) {
      await join('Net').sees('when you are ready');
      await host.sees(name);
    }
    expect(await joinAt(computer, address, code)).toMatch(/lobby is full.*spectator/);
  });

  test('another version', async ({ computer }) => {
    const { session, invitation } = await hostGame({
      bind: LOOPBACK,
      port: 0,
      rulesId: 'other',
      entrant: { name: 'Helm', gladiator: 'any' },
      gladiators: ['any'],
      difficulty: 'any',
    });
    onTestFinished(session.close);
    const refusal = await joinAt(computer, invitation.addresses[0], invitation.code);
    expect(refusal).toMatch(/another version.*Install the same/);
  });
});
