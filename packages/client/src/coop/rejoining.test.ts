// Guests who share one data folder drop out of a match and come back.
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { expect, test, vi } from 'vitest';
import { startPlayer } from '../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';

const CODE = 'SAND';

async function startCoop(platform, start) {
  const player = await startPlayer(platform, { type: 'coop', start });
  await vi.dynamicImportSettled();
  await player.wait(4);
  return player;
}

/** Starts a match with this many guests, who all have the default name. */
async function startMatch(guestCount) {
  const hostPlatform = createMemoryPlatform();
  const { clock, network } = hostPlatform;
  const disk = createMemoryDisk();
  const host = await startCoop(hostPlatform, { type: 'host', options: { code: CODE } });

  async function join(address = 'localhost', spectate = false) {
    let transport;
    const connect = (to) => (transport = network.connect(to));
    const platform = createMemoryPlatform({ clock, disk, network: { ...network, connect } });
    const guest = await startCoop(platform, {
      type: 'join',
      address,
      spectate,
      options: { code: CODE },
    });
    return {
      ...guest,
      seat: () => guest.frame().arena.localPlayer,
      /** The game stays open and keeps its files, but says nothing more to the host. */
      async hang() {
        transport.write = () => {};
        await host.wait(7 * TICKS_PER_SECOND);
      },
      /** Nothing more arrives on this connection. */
      goDeaf: () => transport.onText(() => {}),
      async close() {
        platform.quit();
        await host.wait(2);
      },
      /** The game ends without the host hearing of it. */
      vanish: platform.storage.exit,
    };
  }

  const guests = [];
  while (guests.length < guestCount) {
    guests.push(await join());
    await guests.at(-1).press('j');
  }
  await host.press('j');
  await host.wait(2);
  return { guests, join };
}

test('a guest who watched from a second window, and closed both, gets their place back', async () => {
  const { guests, join } = await startMatch(1);
  const second = await join();
  expect([guests[0].seat(), second.seat()]).toEqual([1, null]);
  await guests[0].close();
  await second.close();
  expect((await join()).seat()).toBe(1);
});

test('a guest whose game hangs gets their place in a second window, and again in a third', async () => {
  const { guests, join } = await startMatch(1);
  await guests[0].hang();
  const second = await join();
  expect(second.seat()).toBe(1);
  await guests[0].close();
  expect((await join()).seat()).toBeNull();
  await second.close();
  expect((await join()).seat()).toBe(1);
});

test.each(['127.0.0.1', '::1', 'LOCALHOST:47800', 'den.local', '192.168.1.20'])(
  'a guest gets their place back at %s, even before the host has missed them',
  async (address) => {
    const { guests, join } = await startMatch(1);
    guests[0].vanish();
    expect((await join(address)).seat()).toBe(1);
  },
);

test.each(['localhost', 'den.local'])(
  'two players with one name and one data folder both get a place back at %s',
  async (address) => {
    const { guests, join } = await startMatch(2);
    expect(guests.map((guest) => guest.seat())).toEqual([1, 2]);
    for (const guest of guests) await guest.close();
    const [first, second, third] = [await join(address), await join(address), await join(address)];
    expect([first.seat(), second.seat(), third.seat()]).toEqual([2, 1, null]);
  },
);

test('a guest is told when the match stalls, and after a drop gets back with one key', async () => {
  const { guests } = await startMatch(1);
  const [guest] = guests;
  await guest.wait(TICKS_PER_SECOND);
  expect(guest.view().hud.message).not.toContain('Waiting');
  guest.goDeaf();
  await guest.wait(2 * TICKS_PER_SECOND);
  expect(guest.view().hud.message).toBe('Waiting for the host…');
  await guest.wait(6 * TICKS_PER_SECOND);
  expect(guest.title()).toBe('Disconnected');
  await guest.press('j');
  await guest.wait(4);
  expect(guest.seat()).toBe(1);
});

test('only a spectator is shown as watching', async () => {
  const { guests, join } = await startMatch(1);
  const spectator = await join('localhost', true);
  expect([guests[0], spectator].map((each) => each.frame().arena.isWatching)).toEqual([
    false,
    true,
  ]);
});
