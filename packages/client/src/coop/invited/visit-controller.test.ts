// A guest on a page that the host has served: joining, reloading, and losing the connection.
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { parseVisit, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { describe, expect, test, vi } from 'vitest';
import { openLink } from '../../links/open-link.ts';
import { createServices } from '../../services.ts';
import { startPlayer } from '../../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../../testing/memory-platform.ts';

const CODE = 'SAND';
const SECOND = TICKS_PER_SECOND;

async function settle(player) {
  await vi.dynamicImportSettled();
  await player.wait(6);
}

async function startHost(shared = {}, code = CODE) {
  const platform = createMemoryPlatform(shared);
  const start = { type: 'host', options: { code, difficulty: 'recruit' } };
  const host = await startPlayer(platform, { type: 'coop', start });
  await settle(host);
  return { ...host, platform, shared: { clock: platform.clock, network: platform.network } };
}

/** A browser tab, whose visit outlasts `load`. Tabs that share a `disk` are in one browser. */
function createTab({ shared }, disk = createMemoryDisk()) {
  let stored = '';
  const tab = { isHidden: false, isOffline: false, transports: [] };
  const servingHost = {
    address: '127.0.0.1:47800',
    network: {
      connect(address) {
        tab.transports.push(
          shared.network.connect(tab.isOffline ? { ...address, port: 1 } : address),
        );
        return tab.transports.at(-1);
      },
    },
    isHidden: () => tab.isHidden,
    loadVisit: () => parseVisit(stored),
    saveVisit: (visit) => (stored = JSON.stringify(visit)),
  };

  async function load(firstScene) {
    tab.platform?.quit();
    const platform = createMemoryPlatform({ ...shared, disk, servingHost });
    const { openDevices } = platform;
    platform.openDevices = (client) => openDevices((tab.client = client));
    tab.platform = platform;
    tab.services = createServices(platform);
    Object.assign(tab, await startPlayer(platform, firstScene, tab.services));
    await settle(tab);
  }

  return Object.assign(tab, {
    visit: servingHost.loadVisit,
    seat: () => tab.frame().arena?.localPlayer,
    reload: () => load({ type: 'visit', visit: servingHost.loadVisit() }),
    async open(fragment = `join=${CODE}`) {
      await load({ type: 'title' });
      tab.client.request(openLink(fragment, tab.services));
      await settle(tab);
      return tab;
    },
    async submit(text, key = 'enter') {
      tab.type(text);
      await tab.press(key);
      await settle(tab);
    },
    /** The host hears nothing more on this connection, as when a phone sleeps. */
    goSilent: () => (tab.transports.at(-1).write = () => {}),
  });
}

async function joinLobby(host, name = 'Net', disk = undefined) {
  const tab = await createTab(host, disk).open();
  await tab.submit(name);
  return tab;
}

async function startMatch(host, ...tabs) {
  for (const tab of tabs) await tab.press('j');
  await host.press('j');
  await host.wait(10);
  // The match is paused, so that no one falls during a long wait.
  await host.press('escape');
}

describe('the lobby’s link', () => {
  test('asks for a name, and connects only once it is given', async () => {
    const host = await startHost();
    const tab = await createTab(host).open('JOIN=sand');
    expect([tab.title(), tab.transports.length]).toEqual(['Join the fight', 0]);
    await tab.submit('Net');
    expect(tab.title()).toBe('Lobby');
    expect(host.text()).toContain('Net');
  });

  test('offers the name that was given last time', async () => {
    const tab = await joinLobby(await startHost());
    await tab.open();
    expect(tab.text()).toContain('"text":"Net"');
  });

  test('can be opened to watch', async () => {
    const tab = await createTab(await startHost()).open();
    await tab.submit('', 'down');
    expect(tab.text()).toContain('You are watching');
  });

  test('with a wrong code, says so and asks for the right one', async () => {
    const tab = await createTab(await startHost()).open('join=DUST');
    await tab.submit('Net');
    expect(tab.text()).toContain('That code is wrong');
    await tab.submit(CODE);
    await tab.wait(2 * SECOND);
    expect(tab.title()).toBe('Lobby');
  });

  test('of a full lobby offers to watch', async () => {
    const host = await startHost();
    for (const name of ['A', 'B', 'C']) await joinLobby(host, name);
    const tab = await joinLobby(host);
    expect(tab.text()).toContain('The lobby is full');
    await tab.wait(SECOND);
    await tab.press('down enter');
    await tab.wait(6);
    expect(tab.text()).toContain('You are watching');
  });
});

describe('a reload', () => {
  test('in the lobby keeps the gladiator', async () => {
    const host = await startHost();
    const tab = await joinLobby(host);
    await tab.press('right');
    await tab.reload();
    expect(tab.title()).toBe('Lobby');
    expect(host.text()).toMatch(/Net.*murmillo/i);
  });

  test('gives each of two tabs with one name its own place', async () => {
    const host = await startHost();
    const disk = createMemoryDisk();
    const tabs = [await joinLobby(host, '', disk), await joinLobby(host, '', disk)];
    await startMatch(host, ...tabs);
    for (const tab of tabs) tab.platform.quit();
    for (const tab of tabs) await tab.reload();
    expect(tabs.map((tab) => tab.seat())).toEqual([1, 2]);
  });
});

test('a guest who scans the code again, in a new tab, gets their place back', async () => {
  const host = await startHost();
  const disk = createMemoryDisk();
  const first = await joinLobby(host, 'Net', disk);
  await startMatch(host, first);
  first.isHidden = true;
  first.goSilent();
  await host.wait(7 * SECOND);
  expect((await joinLobby(host, '', disk)).seat()).toBe(1);
});

test('a guest who has left is not joined again by a reload, and needs no code to return', async () => {
  const tab = await joinLobby(await startHost());
  await tab.press('escape');
  expect(tab.visit().hasLeft).toBe(true);
  await tab.chooseOnTitle('coop');
  await settle(tab);
  await tab.submit('');
  expect([tab.title(), tab.visit().hasLeft]).toEqual(['Lobby', false]);
});

describe('a guest whose phone sleeps in the lobby, once they are ready,', () => {
  async function fallAsleep() {
    const host = await startHost();
    const tab = await joinLobby(host);
    await tab.press('j');
    Object.assign(tab, { isHidden: true }).goSilent();
    await host.wait(7 * SECOND);
    async function wake() {
      tab.isHidden = false;
      await tab.wait(SECOND);
    }
    return { host, tab, wake };
  }

  test('is away, and is still ready on waking, however much later the match starts', async () => {
    const { host, wake } = await fallAsleep();
    expect(host.text()).toContain('Someone is away');
    await wake();
    await host.wait(130 * SECOND);
    expect(host.text()).toContain('Everyone is ready');
  });

  test('has a place in a match that starts meanwhile', async () => {
    const { host, tab, wake } = await fallAsleep();
    await host.press('j');
    await host.wait(2);
    expect(host.view().players[1].absent).toBe(true);
    await wake();
    expect([tab.seat(), Boolean(host.view().players[1].absent)]).toEqual([1, false]);
  });

  test('loses the seat after two minutes', async () => {
    const { host } = await fallAsleep();
    await host.wait(120 * SECOND);
    expect(host.text()).toContain('Waiting for a guest');
  });

  test('gives way to a newcomer who finds the lobby full', async () => {
    const { host } = await fallAsleep();
    for (const name of ['A', 'B']) await joinLobby(host, name);
    expect(host.text()).toContain('Net');
    expect((await joinLobby(host, 'C')).title()).toBe('Lobby');
    expect(host.text()).not.toContain('Net');
  });
});

test('a guest who is ready, and leaves, frees the seat at once', async () => {
  const host = await startHost();
  const tab = await joinLobby(host);
  await tab.press('j escape');
  await host.wait(2);
  expect(host.text()).toContain('Waiting for a guest');
});

describe('a lost connection', () => {
  async function dropOutOfMatch(change) {
    const host = await startHost();
    const tab = await joinLobby(host);
    await startMatch(host, tab);
    Object.assign(tab, change).goSilent();
    await host.wait(7 * SECOND);
    return tab;
  }

  test('is made again when the page is shown, however long it was hidden', async () => {
    const tab = await dropOutOfMatch({ isHidden: true });
    await tab.wait(60 * SECOND);
    expect([tab.title(), tab.transports.length]).toEqual(['Reconnecting', 1]);
    tab.isHidden = false;
    await tab.wait(10);
    expect(tab.seat()).toBe(1);
  });

  test('is tried until the network is back', async () => {
    const tab = await dropOutOfMatch({ isOffline: true });
    await tab.wait(10 * SECOND);
    expect(tab.title()).toBe('Reconnecting');
    tab.isOffline = false;
    await tab.wait(2 * SECOND);
    expect(tab.seat()).toBe(1);
  });

  test('is given up after half a minute, and the player can try again', async () => {
    const tab = await dropOutOfMatch({ isOffline: true });
    await tab.wait(40 * SECOND);
    expect(tab.title()).toBe('Disconnected');
    expect(tab.transports.length).toBeLessThan(35);
    tab.isOffline = false;
    await tab.press('enter');
    await tab.wait(10);
    expect(tab.seat()).toBe(1);
  });

  test('leaves the results on screen, and is made again when the guest leaves them', async () => {
    const host = await startHost();
    const tab = await joinLobby(host);
    await startMatch(host, tab);
    await host.wait(SECOND);
    await host.press('w w j j');
    tab.goSilent();
    await host.wait(7 * SECOND);
    expect(tab.title()).toBe('Game over');
    await tab.press('enter');
    await tab.wait(10);
    expect(tab.title()).toBe('Lobby');
  });

  test('is not made again if the host has closed the game', async () => {
    const host = await startHost();
    const tab = await joinLobby(host);
    host.platform.quit();
    await tab.wait(3 * SECOND);
    expect(tab.text()).toContain('The host has closed the game');
    expect(tab.transports.length).toBe(1);

    await startHost(host.shared, 'DUST');
    await tab.press('enter');
    await tab.wait(6);
    expect(tab.title()).toBe('The code');
  });
});
