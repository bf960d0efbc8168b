// Whole clients find each other on an in-memory LAN.
import { createMemoryLan } from '@void-gladiator/network-lan/testing';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { expect, test, vi } from 'vitest';
import { startPlayer } from '../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';

const CODE = 'SAND';
const [HOST, GUEST] = ['10.0.0.2', '10.0.0.3'];
const LINK = `http://${HOST}:47800/#join=${CODE}`;

function createLan() {
  const lan = createMemoryLan();
  const { clock, network } = createMemoryPlatform();

  async function launch(start, platformOptions) {
    const platform = createMemoryPlatform({ clock, network, ...platformOptions });
    const player = await startPlayer(platform, { type: 'coop', start });
    await vi.dynamicImportSettled();
    await player.wait(4);
    const table = () => player.frame().screen.blocks.find(({ type }) => type === 'table');
    return {
      ...player,
      platform,
      rows: () => table()?.rows.map(({ cells }) => cells.join(' ')) ?? [],
    };
  }

  /** The host's computer has two addresses, and the game listens at `host`. */
  function startHost(host = HOST) {
    const addresses = [{ host, interfaceName: 'eth0', mac: '' }];
    const listen = async (options) => ({ ...(await network.listen(options)), addresses });
    return launch(
      { type: 'host', options: { name: 'Helm', code: CODE } },
      { discovery: lan.computer(HOST, '10.0.9.2'), network: { ...network, listen } },
    );
  }

  const startGuest = (start = {}, platformOptions = {}) =>
    launch(
      { type: 'join', spectate: false, options: {}, ...start },
      { discovery: lan.computer(GUEST), ...platformOptions },
    );

  return { lan, startHost, startGuest };
}

async function submit(player, text) {
  player.type(text);
  await player.press('enter');
  await player.wait(4);
}

test('picking a game asks only for its code, and asks again after each wrong one', async () => {
  const { startHost, startGuest } = createLan();
  await startHost();
  const guest = await startGuest();
  await guest.press('enter');
  for (const typed of [`${CODE}Y`, 'Y']) {
    await submit(guest, typed);
    await guest.waitUntil(({ screen }) => screen.title !== 'Joining');
    expect(guest.text()).toMatch(/Helm’s game.*That code is wrong/);
    expect(guest.text()).not.toContain('Address');
  }
  await guest.press('backspace backspace enter');
  await guest.waitUntil(({ screen }) => screen.title === 'Lobby');
});

test('the list follows a game through its lobby, its match and its end', async () => {
  const { startHost, startGuest } = createLan();
  const watcher = await startGuest({ spectate: true });
  const host = await startHost();
  const expectRow = async (pattern) => {
    await host.wait(TICKS_PER_SECOND / 2);
    expect(watcher.rows().join('\n')).toMatch(pattern);
  };
  await expectRow(/^Helm .* 3 free In the lobby 10\.0\.0\.2$/);
  const guest = await startGuest({ address: HOST, options: { code: CODE } });
  await expectRow(/2 free In the lobby/);
  await guest.press('j');
  await host.press('j');
  await expectRow(/2 free In a match/);
  await host.press('p');
  await host.wait(TICKS_PER_SECOND);
  await host.press('w w j j');
  await expectRow(/In the lobby/);
  host.platform.quit();
  await watcher.wait(2);
  expect(watcher.rows()).toEqual([]);
});

test('a game stays listed while it answers, and leaves within five seconds of falling silent', async () => {
  const { lan, startHost, startGuest } = createLan();
  await startHost();
  const guest = await startGuest();
  await guest.wait(10 * TICKS_PER_SECOND);
  expect(guest.rows()).toHaveLength(1);
  lan.unplug(HOST);
  await guest.wait(5 * TICKS_PER_SECOND);
  expect(guest.text()).toContain('Looking for games');
});

test('a channel is open only while hosting, or while choosing a game', async () => {
  const { lan, startHost, startGuest } = createLan();
  const guest = await startGuest({ type: 'menu' });
  expect(lan.openAddresses()).toEqual([]);
  await guest.press('s j enter t escape');
  expect(lan.openAddresses()).toEqual([GUEST]);
  await guest.press('escape');
  expect(lan.openAddresses()).toEqual([]);

  const host = await startHost();
  await guest.press('j j');
  await submit(guest, CODE);
  expect([guest.title(), lan.openAddresses()]).toEqual(['Lobby', [HOST]]);
  const searcher = await startGuest();
  for (const { platform } of [host, searcher]) platform.quit();
  await guest.wait(10 * TICKS_PER_SECOND);
  expect(lan.openAddresses()).toEqual([]);
});

test('a channel that opens after its screen was left is closed at once', async () => {
  const { lan, startGuest } = createLan();
  const discovery = lan.computer(GUEST);
  let finishOpening;
  const opening = new Promise((resolve) => (finishOpening = resolve));
  const open = vi.fn((...args) => opening.then(() => discovery.open(...args)));
  const guest = await startGuest({}, { discovery: { ...discovery, open } });
  await guest.press('escape');
  finishOpening();
  await guest.wait(10);
  expect(open).toHaveResolved();
  expect(lan.openAddresses()).toEqual([]);
});

test.each([
  ['127.0.0.1', []],
  ['localhost', []],
  ['::1', []],
  [GUEST, [GUEST]],
  ['0.0.0.0', [GUEST, '10.0.9.3']],
])('a search that is bound to %s uses %j', async (bindAddress, addresses) => {
  const { lan, startGuest } = createLan();
  const discovery = lan.computer(GUEST, '10.0.9.3');
  const guest = await startGuest({}, { discovery, bindAddress });
  expect(lan.openAddresses()).toEqual(addresses);
  expect(guest.text().includes('VOID_GLADIATOR_BIND')).toBe(addresses.length === 0);
});

test('a host that listens on loopback is not announced', async () => {
  const { lan, startHost } = createLan();
  expect((await startHost('127.0.0.1')).title()).toBe('Lobby');
  expect(lan.openAddresses()).toEqual([]);
});

test('the lobby’s link joins from the address field, and its code is not stored', async () => {
  const { startHost, startGuest } = createLan();
  await startHost();
  const guest = await startGuest();
  await guest.press('t');
  await submit(guest, LINK);
  expect(guest.title()).toBe('Lobby');
  const files = [...guest.platform.storage.disk.files.values()];
  const stored = files.map((bytes) => String.fromCharCode(...bytes)).join();
  expect(stored).toContain(HOST);
  expect(stored).not.toContain(CODE);
});

test('the lobby’s link joins from the command line, where --code overrides its code', async () => {
  const { startHost, startGuest } = createLan();
  await startHost();
  expect((await startGuest({ address: LINK })).title()).toBe('Lobby');
  const refused = await startGuest({ address: LINK, options: { code: 'DUST' } });
  expect(refused.platform.exit.error).toContain('code is wrong');
});
