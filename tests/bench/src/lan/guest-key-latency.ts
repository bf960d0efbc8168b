// The time from a guest's key to their own screen, with the bundled game as host and as guest.
import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import { createRandom, randomBetween } from '@void-gladiator/shared';
import { killAfter, spawnNodeOnPty } from '../bundled-game/game-process.ts';
import { watchScreen, type WaitForScreen } from '../bundled-game/screen-watcher.ts';
import { TICK_MS } from '../timing.ts';
import { timeEchoRoundTripsMs } from './echo-round-trip.ts';
import { JOIN_CODE, LOOPBACK, type NetworkRoute } from './network-routes.ts';

/** Each match has a different offset between the host's ticks and the guest's. */
const MATCHES = 6;
/** A match is kept short, so that it ends before the first upgrade is offered. */
const PRESSES_PER_MATCH = 20;
const { columns } = MIN_WINDOW_SIZE;

// `key` is the last letter of an arrow key's escape sequence. `marker` matches the screen when the
// aim marker (+) is on that side of the gladiator (@). The marker is drawn only from the host's
// View, so seeing it move shows that the key has reached the host and the reply has come back.
const AIM_UP = { key: 'A', marker: new RegExp(`\\+[^]{${columns}}([^]{${columns + 1}}){1,4}@`) };
const AIM_RIGHT = { key: 'C', marker: /@[^\n+]{2,9}\+/ };

/** The first press is not counted, because it may arrive before the fight accepts keys. */
async function timeAimChanges(
  guest: IPty,
  waitForGuest: WaitForScreen,
  seed: string,
): Promise<number[]> {
  const random = createRandom(seed);
  const latenciesMs: number[] = [];
  for (let press = 0; press <= PRESSES_PER_MATCH; press++) {
    const [to, from] = press % 2 === 0 ? [AIM_UP, AIM_RIGHT] : [AIM_RIGHT, AIM_UP];
    await delay(randomBetween(random, 0, TICK_MS));
    const shownMs = waitForGuest((screen) => to.marker.test(screen) && !from.marker.test(screen));
    const pressedMs = performance.now();
    // Releases one arrow and presses the other, in the kitty keyboard protocol.
    guest.write(`\x1b[1;1:3${from.key}\x1b[1;1:1${to.key}`);
    latenciesMs.push((await shownMs) - pressedMs);
  }
  return latenciesMs.slice(1);
}

async function startMatch(
  host: IPty,
  waitForHost: WaitForScreen,
  guest: IPty,
): Promise<WaitForScreen> {
  const waitForGuest = watchScreen(guest);
  await waitForGuest((screen) => screen.includes('when you are ready'));
  guest.write('\r');
  await waitForHost((screen) => screen.includes('Everyone is ready'));
  host.write('\r');
  await waitForGuest((screen) => screen.includes('WAVE'));
  return waitForGuest;
}

async function joinAndTime(
  host: IPty,
  bundle: string,
  route: NetworkRoute,
  seed: string,
): Promise<number[]> {
  const waitForHost = watchScreen(host);
  let port = 0;
  await waitForHost((screen) => (port = Number(/127\.0\.0\.1:(\d+)/.exec(screen)?.[1])) > 0);
  const { address, close } = await route(port);
  const guest = spawnNodeOnPty([bundle, 'join', address, '--code', JOIN_CODE]);
  const latenciesMs = startMatch(host, waitForHost, guest).then((waitForGuest) =>
    timeAimChanges(guest, waitForGuest, seed),
  );
  return killAfter(guest, latenciesMs).finally(close);
}

export interface GuestKeyLatencies {
  gameMs: number[];
  /** The round trips of an echo program on the same route, measured between the matches. */
  echoMs: number[];
}

export async function timeGuestKeys(
  bundle: string,
  route: NetworkRoute,
): Promise<GuestKeyLatencies> {
  const gameMs: number[] = [];
  const echoMs: number[] = [];
  for (let match = 0; match < MATCHES; match++) {
    const listenFlags = ['--bind', LOOPBACK, '--port', '0', '--code', JOIN_CODE];
    const host = spawnNodeOnPty([bundle, 'host', ...listenFlags, '--seed', 'bench']);
    gameMs.push(...(await killAfter(host, joinAndTime(host, bundle, route, `bench ${match}`))));
    echoMs.push(...(await timeEchoRoundTripsMs(route, PRESSES_PER_MATCH)));
  }
  return { gameMs, echoMs };
}
