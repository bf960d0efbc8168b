// Each function here returns the games for one episode of the monkey, the same every time.
import { createServices } from '@void-gladiator/client';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { createMemoryLan } from '@void-gladiator/network-lan/testing';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { createManualClock } from '@void-gladiator/shared/testing';
import { vi } from 'vitest';
import { advanceOneTick, startMemoryTerminalGame } from './memory-terminal-game.ts';

/** The one address of the in-memory network. */
const HOST_IP = '127.0.0.1';

export const HOST = { address: `${HOST_IP}:7000`, port: 7000, code: 'ABCD' };

/** The solver searches until its time is up, so time must pass while it does. */
const MS_PER_CLOCK_READ = 0.5;

function createBusyClock() {
  const clock = createManualClock();
  let reads = 0;
  return { ...clock, nowMs: () => clock.nowMs() + ++reads * MS_PER_CLOCK_READ };
}

/** Returns a function that creates platforms with one clock and LAN, and a disk each. */
function createPlatformFactory() {
  let shared = { clock: createBusyClock() };
  const lan = createMemoryLan();
  let idCount = 0;
  const freshId = () => `${String(++idCount).padStart(8, '0')}-0000-4000-8000-000000000000`;
  return (files) => {
    const disk = { ...createMemoryDisk(), files: new Map(files) };
    // A page's export waits for its player for ever, so that the monkey finds an export in progress.
    const loadReplayPlayer = () => new Promise(() => {});
    const platform = Object.assign(createMemoryPlatform({ ...shared, disk }), {
      freshId,
      loadReplayPlayer,
      discovery: lan.computer(HOST_IP),
    });
    shared = { clock: platform.clock, network: platform.network };
    return platform;
  };
}

async function settle(games, ticks = 3) {
  await vi.dynamicImportSettled();
  for (let tick = 0; tick < ticks; tick++) await advanceOneTick(games);
  return games;
}

/** One game with these files. */
export async function startAlone(files, firstScene) {
  const game = await startMemoryTerminalGame(createPlatformFactory()(files), firstScene);
  return settle([game]);
}

/** One game, while another on the same disk is playing the only saved run. */
export async function startBesideRunningGame(files, options) {
  const platform = createPlatformFactory()(files);
  createServices(createMemoryPlatform({ disk: platform.storage.disk })).runs.start(options);
  return settle([await startMemoryTerminalGame(platform, { type: 'title' })]);
}

const joinScene = (spectate) => ({
  type: 'coop',
  start: { type: 'join', address: HOST.address, spectate, options: { code: HOST.code } },
});

/** A guest at the list of nearby games, beside a host that the monkey leaves alone. */
export async function startBesideHost(files) {
  const createPlatform = createPlatformFactory();
  const options = { port: HOST.port, code: HOST.code };
  await startMemoryTerminalGame(createPlatform(files), {
    type: 'coop',
    start: { type: 'host', options },
  });
  const start = { type: 'join', spectate: false, options: {} };
  return settle([await startMemoryTerminalGame(createPlatform(files), { type: 'coop', start })]);
}

/** A guest who is calling a host that never answers. */
export async function startJoiningSilentHost(files) {
  const platform = createPlatformFactory()(files);
  const listener = await platform.network.listen({ port: HOST.port });
  listener.onConnection(() => undefined);
  return settle([await startMemoryTerminalGame(platform, joinScene(false))]);
}

/** A host, a guest and a spectator, in the lobby. */
export async function startLobby(files) {
  const createPlatform = createPlatformFactory();
  // On Recruit, players who stand still live to see the first offer of cards.
  const options = { port: HOST.port, code: HOST.code, difficulty: 'recruit' };
  const games = [];
  for (const scene of [
    { type: 'coop', start: { type: 'host', options } },
    joinScene(false),
    joinScene(true),
  ]) {
    games.push(await startMemoryTerminalGame(createPlatform(files), scene));
    await settle(games);
  }
  return games;
}

/** The same three, in a match. */
export async function startMatch(files) {
  const [host, guest, spectator] = await startLobby(files);
  for (const game of [guest, host]) {
    game.send('\r');
    await settle([host], 10);
  }
  return [host, guest, spectator];
}
