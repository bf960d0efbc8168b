// Whole games on one in-memory network play a match, and look at what each has after it.
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { verifyRun } from '@void-gladiator/replay';
import { describe, expect, test, vi } from 'vitest';
import { loadStoredRun } from '../../replays/load-replay.ts';
import { REPLAY_SIMULATION } from '../../replays/replay-simulation.ts';
import { findRunByName } from '../../replays/run-names.ts';
import { createServices } from '../../services.ts';
import { startPlayer } from '../../testing/keyboard-player.ts';
import { createMemoryPlatform } from '../../testing/memory-platform.ts';

const CODE = 'SAND';
const GUARD_TICKS = 30;

async function startCoop(platform, start) {
  const services = createServices(platform);
  const player = await startPlayer(platform, { type: 'coop', start }, services);
  await vi.dynamicImportSettled();
  await player.wait(4);
  return {
    ...player,
    platform,
    store: services.store,
    scoreboard: () => player.frame().screen.blocks.find(({ type }) => type === 'scoreboard').rows,
    hints: () => player.frame().screen.hints.map(({ label }) => label),
  };
}

async function openGame({ disk, firstWave } = {}) {
  const platform = createMemoryPlatform({ disk });
  const { clock, network } = platform;
  const host = await startCoop(platform, {
    type: 'host',
    options: { code: CODE, name: 'Net', firstWave },
  });
  return {
    host,
    /**
     * `tamper` changes each line from the host. After `holdReplay`, the parts of the replay do not
     * reach the guest until `release`.
     */
    async join(name, { spectate = false, disk, tamper = (line) => line } = {}) {
      let transport;
      let held = null;
      let deliver;
      function connect(to) {
        transport = network.connect(to);
        const holdOrDeliver = (line) =>
          held && line.includes('replay_part') ? held.push(line) : deliver(tamper(line));
        return {
          ...transport,
          onText(listener) {
            deliver = listener;
            transport.onText((text) => text.split(/(?<=\n)/).forEach(holdOrDeliver));
          },
        };
      }
      const own = createMemoryPlatform({ clock, disk, network: { ...network, connect } });
      const guest = await startCoop(own, {
        type: 'join',
        address: 'localhost',
        spectate,
        options: { code: CODE, name },
      });
      if (!spectate) await guest.press('j');
      return {
        ...guest,
        holdReplay: () => (held = []),
        async loseConnection() {
          transport.close();
          await guest.wait(7 * TICKS_PER_SECOND);
        },
        async release() {
          held.forEach(deliver);
          await guest.wait(2);
        },
      };
    },
    /** The host ends the match from the pause menu, once it has a score. */
    async playMatch(confirmEnd = () => host.press('j')) {
      await host.press('j');
      await host.waitUntil(({ arena }) => arena?.view.hud.score > 0);
      await host.press('p');
      await host.wait(GUARD_TICKS);
      await host.press('w w j');
      await confirmEnd();
      await host.wait(GUARD_TICKS);
    },
  };
}

const lastReplay = ({ store }) => loadStoredRun(store, findRunByName(store, 'last').runId);
const matchesOf = ({ store }) => store.coopRecords.load().recent;

test('everyone sees the same table with their own row marked, and only players set a record', async () => {
  const { host, join, playMatch } = await openGame();
  const guest = await join('Trident');
  const spectator = await join('Crowd', { spectate: true });
  await playMatch();

  const everyone = [host, guest, spectator];
  const [own, ...others] = everyone.map((each) =>
    each.scoreboard().map(({ name, cells }) => [name, cells]),
  );
  expect(own.map(([name]) => name)).toEqual(['Net', 'Trident']);
  expect(others).toEqual([own, own]);
  expect(everyone.map((each) => each.scoreboard().findIndex(({ isLocal }) => isLocal))).toEqual([
    0, 1, -1,
  ]);
  expect(everyone.map((each) => each.text().includes('New record'))).toEqual([true, true, false]);

  const [record] = matchesOf(host);
  expect(record.players[0].kills + record.players[1].kills).toBe(
    lastReplay(host).sittings[0].summary.kills,
  );
  expect(matchesOf(guest)).toMatchObject([{ id: record.id, players: record.players, seat: 1 }]);
  expect(matchesOf(spectator)).toEqual([]);
  expect(host.store.records().recent).toEqual([]);
  expect(lastReplay(spectator).sittings[0].text).toBe(lastReplay(host).sittings[0].text);
});

test('practice sets no record and earns no feat, but has a replay', async () => {
  const { host, join, playMatch } = await openGame({ firstWave: 11 });
  const guest = await join('Trident');
  await playMatch();
  for (const player of [host, guest]) {
    expect([matchesOf(player), player.store.career.load().feats]).toEqual([[], []]);
    expect(player.hints()).toContain('Watch');
  }
});

test('one Back on the host’s results does not close a game that has a guest', async () => {
  const { host, join, playMatch } = await openGame();
  const guest = await join('Trident');
  await playMatch();
  await host.press('k');
  expect(host.text()).toContain('End it for all?');
  expect(guest.hints()).toContain('Lobby');
  await host.press('k');
  await guest.waitUntil(() => guest.text().includes('The host has closed the game'));
});

test("a guest's copy verifies, is named on exit, and plays from Records", async () => {
  const { join, playMatch } = await openGame();
  const guest = await join('Trident');
  await playMatch();
  expect(verifyRun(lastReplay(guest), REPLAY_SIMULATION)).toMatchObject({ type: 'verified' });

  await guest.press('k');
  await guest.chooseOnTitle('records');
  await vi.dynamicImportSettled();
  await guest.wait(1);
  expect(guest.scoreboard()).toMatchObject([{ name: 'Net' }, { name: 'Trident', isLocal: true }]);
  expect(guest.text()).toContain('Best score, wave');
  await guest.press('j');
  expect(guest.frame().playback).toBeDefined();

  guest.platform.quit();
  expect(guest.platform.exit.messages).toEqual([
    expect.stringContaining(guest.store.replays.list()[0].path),
  ]);
});

describe('watching the replay', () => {
  test('keeps the connection, and goes back to game over', async () => {
    const { host, join, playMatch } = await openGame();
    const guest = await join('Trident');
    await playMatch();
    for (const player of [host, guest]) await player.press('w');
    await host.wait(10 * TICKS_PER_SECOND);
    for (const player of [host, guest]) {
      expect(player.frame().playback).toBeDefined();
      await player.press('k');
      expect(player.title()).toBe('Game over');
      await player.press('j');
    }
    await guest.press('j');
    expect(host.text()).toContain('Everyone is ready');
  });

  test('gives way to the next match', async () => {
    const { host, join, playMatch } = await openGame();
    const guest = await join('Trident');
    const spectator = await join('Crowd', { spectate: true });
    await playMatch();
    await spectator.press('w');
    expect(spectator.frame().playback).toBeDefined();
    await guest.press('j j');
    await host.press('j j');
    await host.wait(2);
    expect(spectator.frame().playback).toBeUndefined();
    expect(spectator.frame().arena.isWatching).toBe(true);
  });

  test('still works after the host has closed the game', async () => {
    const { host, join, playMatch } = await openGame();
    const guest = await join('Trident');
    await playMatch();
    host.platform.quit();
    await guest.wait(2);
    expect(guest.text()).toContain('The host has closed the game');
    await guest.press('w');
    expect(guest.frame().playback).toBeDefined();
    await guest.press('k j');
    expect(guest.title()).toBe('Disconnected');
  });

  test('goes on if the connection is lost', async () => {
    const { join, playMatch } = await openGame();
    const guest = await join('Trident');
    await playMatch();
    await guest.press('w');
    await guest.loseConnection();
    expect(guest.frame().playback).toBeDefined();
    await guest.press('k');
    expect(guest.text()).toContain('The connection to the host was lost');
    await guest.press('j');
    expect(guest.title()).toBe('Disconnected');
  });
});

describe('a replay that is slow to arrive', () => {
  async function finishWithReplayHeld() {
    const { host, join, playMatch } = await openGame();
    const guest = await join('Trident');
    guest.holdReplay();
    await playMatch();
    return { host, guest };
  }

  test('shows its progress, and is stored even if the guest has gone on to the lobby', async () => {
    const { guest } = await finishWithReplayHeld();
    expect(guest.text()).toContain('Receiving the replay: 0%');
    expect(guest.hints()).not.toContain('Watch');
    await guest.press('j');
    expect([guest.title(), guest.store.replays.list()]).toEqual(['Lobby', []]);
    await guest.release();
    expect(lastReplay(guest).sittings[0].isComplete).toBe(true);
  });

  test('costs the guest no record if they leave first', async () => {
    const { guest } = await finishWithReplayHeld();
    guest.platform.quit();
    expect([matchesOf(guest).length, guest.store.replays.list()]).toEqual([1, []]);
  });
});

test('a guest keeps the results of a match whose host quits the moment that it ends', async () => {
  const { host, join, playMatch } = await openGame();
  const guest = await join('Trident');
  await playMatch(() => {
    host.platform.sendEvent({ type: 'key', phase: 'press', key: 'j', text: 'j' });
    host.platform.clock.advance(1000 / TICKS_PER_SECOND);
    host.platform.quit();
  });
  expect([guest.title(), matchesOf(guest).length, guest.store.replays.list().length]).toEqual([
    'Game over',
    1,
    1,
  ]);
});

describe('a player who comes back to the lobby', () => {
  test('after a match that ended without them gets its results, record and replay, once', async () => {
    const { host, join, playMatch } = await openGame();
    const disk = createMemoryDisk();
    const guest = await join('Trident', { disk });
    await join('Shield');
    await playMatch(async () => {
      guest.platform.quit();
      await host.wait(2);
      await host.press('j');
    });
    expect((await join('Stranger')).title()).toBe('Lobby');

    const returned = await join('Trident', { disk });
    expect(returned.title()).toBe('Game over');
    expect(returned.scoreboard().map(({ isLocal }) => Boolean(isLocal))).toEqual([
      false,
      true,
      false,
    ]);
    expect(matchesOf(returned)).toMatchObject([{ id: matchesOf(host)[0].id, seat: 1 }]);
    expect(lastReplay(returned).sittings[0].text).toBe(lastReplay(host).sittings[0].text);
    returned.platform.quit();
    await host.wait(2);
    expect((await join('Trident', { disk })).title()).toBe('Lobby');
  });

  test('gets a replay that was cut off, and no second record', async () => {
    const { host, join, playMatch } = await openGame();
    const disk = createMemoryDisk();
    const guest = await join('Trident', { disk });
    guest.holdReplay();
    await playMatch();
    guest.platform.quit();
    await host.wait(2);
    const returned = await join('Trident', { disk });
    expect([matchesOf(returned).length, returned.store.replays.list().length]).toEqual([1, 1]);
  });
});

test('when the host quits in the middle of a match, everyone keeps its record', async () => {
  const { host, join, playMatch } = await openGame();
  const guest = await join('Trident');
  await playMatch(() => host.platform.quit());
  expect(matchesOf(host)).toMatchObject([
    { outcome: 'quit', replayId: host.store.replays.list()[0].runId },
  ]);
  expect(matchesOf(guest)).toMatchObject([{ id: matchesOf(host)[0].id }]);
  expect(guest.text()).toContain('The host has closed the game');
});

test('a guest is told if the host has no replay', async () => {
  const { host, join, playMatch } = await openGame();
  const guest = await join('Trident');
  vi.spyOn(host.platform.storage, 'append').mockImplementation(() => {
    throw new Error('no space');
  });
  await playMatch();
  expect(host.text()).toContain('The replay could not be stored');
  expect(guest.text()).toContain('The host has no replay of this match');
  expect([...host.hints(), ...guest.hints()]).not.toContain('Watch');
});

describe('a host whose messages have been tampered with', () => {
  test('adds no unknown enemy to the enemies that a guest has met', async () => {
    const { host, join, playMatch } = await openGame();
    const tamper = (line) => line.replace('"met":[', '"met":["nobody",');
    const guest = await join('Trident', { tamper });
    await playMatch();
    expect(guest.store.bestiary.met()).toEqual(host.store.bestiary.met());
    expect(guest.store.bestiary.met()).not.toEqual([]);
  });

  test('cannot start a match with a name that no lobby allows', async () => {
    const { host, join } = await openGame();
    const tamper = (line) => line.replace('"names":["Net"', '"names":["Thirteen long"');
    const guest = await join('Trident', { tamper });
    await host.press('j');
    await host.wait(2);
    expect(guest.title()).toBe('Disconnected');
  });
});

test('a host and guests who share a data folder keep one record and one replay', async () => {
  const disk = createMemoryDisk();
  const { host, join, playMatch } = await openGame({ disk });
  const guests = [await join('Trident', { disk }), await join('Shield', { disk })];
  await playMatch();
  expect(matchesOf(host)).toHaveLength(1);
  expect(host.store.replays.list()).toMatchObject([{ runId: matchesOf(host)[0].replayId }]);
  for (const guest of guests) {
    expect(guest.text()).toContain('New record');
    expect(guest.hints()).toContain('Watch');
  }
});
