// The whole client, played by keys on an in-memory platform: no terminal, disk or socket.
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { encodeUtf8 } from '@void-gladiator/shared';
import { formatNumber } from '@void-gladiator/ui';
import { expect, test, vi } from 'vitest';
import { createServices } from './services.ts';
import { startClient } from './start-client.ts';
import { startPlayer } from './testing/keyboard-player.ts';
import { createMemoryPlatform } from './testing/memory-platform.ts';

/** Long enough for a menu that opened during a fight to accept a choice. */
const GUARD_TICKS = 20;
const MOVE_KEYS = { u: 'w', l: 'a', d: 's', r: 'd', w: 'space' };

/** Waits for Proofs or co-op, which are imported on demand. */
async function waitForImport(player) {
  await vi.dynamicImportSettled();
  await player.wait(2);
}

/** Stands still, and takes the first card of each offer. */
async function fightToGameOver(player) {
  for (;;) {
    await player.waitUntil(({ screen }) => screen !== null);
    await player.wait(GUARD_TICKS);
    if (player.title() === 'Game over') return;
    await player.press('j');
  }
}

const storedFiles = (platform, folder) => platform.storage.list(folder);

test('title, fight, game over, Records and the replay', async () => {
  const platform = createMemoryPlatform();
  const player = await startPlayer(platform);
  expect(player.text()).toContain('Training takes a minute');

  await player.chooseOnTitle('campaign');
  const startX = player.view().players[0].x;
  await player.hold('d', 10);
  expect(player.view().players[0].x).toBeGreaterThan(startX);

  await fightToGameOver(player);
  const { score } = player.view().hud;
  expect(score).toBeGreaterThan(0);
  expect(player.text()).toContain(`${formatNumber(score)}  New record!`);

  await player.press('k');
  expect(player.text()).toContain(`Best score ${formatNumber(score)}`);
  await player.press('w j');
  await vi.dynamicImportSettled();
  await player.wait();
  expect(player.title()).toBe('Records');
  expect(player.text()).toContain(`"${formatNumber(score)}"`);

  await player.press('j w w w');
  expect(player.frame().playback.timeline.status).toBe('► 8x');
  await player.waitUntil(({ playback }) => playback.timeline.status === 'The end');
  expect(player.view().hud.score).toBe(score);

  await player.press('k');
  expect(player.title()).toBe('Records');
  await player.press('k q');
  expect(platform.exit).toEqual({ error: undefined, messages: [] });
  expect(platform.clock.pendingTimerCount()).toBe(0);

  const nextLaunch = await startPlayer(createMemoryPlatform({ disk: platform.storage.disk }));
  expect(nextLaunch.text()).toContain(`Best score ${formatNumber(score)}`);
});

test('a proof is won, and the win is stored', async () => {
  const [level] = loadBuiltInPacks()[0].levels;
  const platform = createMemoryPlatform();
  const player = await startPlayer(platform);

  await player.chooseOnTitle('proofs');
  await waitForImport(player);
  expect(player.title()).toBe('INDEX');

  await player.press('enter');
  expect(storedFiles(platform, 'proofs/wins')).toEqual([]);
  await player.press(level.solution.map((move) => MOVE_KEYS[move]).join(' '));
  await player.waitUntil(({ screen }) => screen !== null);
  expect(player.text()).toContain('Q.E.D.');
  expect(storedFiles(platform, 'proofs/wins')).toHaveLength(1);

  await player.press('escape');
  expect(player.title()).toBe('INDEX');
  await player.press('escape');
  expect(player.text()).toContain('Fight');
});

/** Two clients go from the title, through the lobby, into a match. */
async function startCoopMatch() {
  const hostPlatform = createMemoryPlatform();
  const { clock, network } = hostPlatform;
  const host = await startPlayer(hostPlatform);
  const guest = await startPlayer(createMemoryPlatform({ clock, network }));

  for (const player of [host, guest]) {
    await player.chooseOnTitle('coop');
    await waitForImport(player);
    expect(player.title()).toBe('Co-op');
  }
  await host.press('j enter');
  await host.waitUntil(({ screen }) => screen.title === 'Lobby');
  const [, address, code] = /join ([\d.:]+) --code (\w+)/.exec(host.text());

  await guest.press('s j enter');
  guest.type(address);
  await guest.press('tab');
  guest.type(code);
  await guest.press('enter');
  await guest.waitUntil(({ screen }) => screen.title === 'Lobby');
  await guest.press('j');
  await host.waitUntil(() => host.text().includes('Everyone is ready'));
  await host.press('j');
  await guest.waitUntil(({ arena }) => arena?.localPlayer === 1);

  return { host, guest, hostPlatform };
}

test('two players host, join, and play a match to its end', async () => {
  const { host, guest, hostPlatform } = await startCoopMatch();
  const positions = () => host.view().players.map(({ x }) => x);
  const [hostX, guestX] = positions();
  await guest.hold('d', 10);
  expect(positions()[0]).toBe(hostX);
  expect(positions()[1]).toBeGreaterThan(guestX);
  await guest.waitUntil(({ arena }) => arena.view.hud.score > 0);

  await host.press('p');
  await host.wait(GUARD_TICKS);
  expect(guest.title()).toBe('Paused by the host');
  await host.press('w w j j');
  await guest.waitUntil(({ screen }) => screen?.title === 'Game over');
  expect(guest.text()).toContain('The host ended the match');
  expect(guest.view().hud.score).toBe(host.view().hud.score);

  hostPlatform.quit();
  const [replay] = storedFiles(hostPlatform, 'replays');
  expect(hostPlatform.exit.messages).toEqual([expect.stringContaining(replay)]);
  await guest.wait(GUARD_TICKS);
  await guest.press('j');
  expect(guest.title()).toBe('Disconnected');
});

test('a program that was started to join fails if no one is hosting', async () => {
  const platform = createMemoryPlatform();
  const start = { type: 'join', address: '127.0.0.1', spectate: false, options: { code: 'ABC' } };
  const player = await startPlayer(platform, { type: 'coop', start });
  await player.wait(3);
  expect(platform.exit.error).toContain('No game is being hosted');
});

test('Settings stays open for a guest when the match ends behind it', async () => {
  const { host, guest } = await startCoopMatch();
  await guest.press('p');
  await host.press('p');
  await host.wait(GUARD_TICKS);
  await guest.press('s s s j');
  await host.press('w w j j');
  await guest.wait(GUARD_TICKS);
  expect([host.title(), guest.title()]).toEqual(['Game over', 'Settings']);
  await guest.press('k');
  expect(guest.title()).toBe('Game over');
});

test('a program that cannot start hosting still gives its notices, and starts no loop', async () => {
  const platform = createMemoryPlatform();
  platform.storage.write('settings.json', encodeUtf8('{'));
  const start = { type: 'host', options: { code: '' } };
  await startClient(createServices(platform), { type: 'coop', start });
  await vi.waitFor(() => expect(platform.exit).not.toBeNull());
  expect(platform.exit).toEqual({
    error: expect.stringContaining('Choose a code'),
    messages: [expect.stringContaining('settings.json')],
  });
  expect(platform.clock.pendingTimerCount()).toBe(0);
});
