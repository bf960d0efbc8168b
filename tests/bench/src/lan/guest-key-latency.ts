// The time from a guest's key to their own movement on screen, with the bundled game as host and as guest.
import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import { createRandom, randomBetween } from '@void-gladiator/shared';
import { killAfter, spawnNodeOnPty, tapKey } from '../bundled-game/game-process.ts';
import { watchScreen, type WaitForScreen } from '../bundled-game/screen-watcher.ts';
import { TICK_MS } from '../timing.ts';
import { withBundledHost, type BundledHost } from './bundled-host.ts';
import { JOIN_CODE, type NetworkRoute } from './network-routes.ts';

/** Each match has a different offset between the host's ticks and the guest's. */
const MATCHES = 6;
/** A match is kept short, so that it ends before the first upgrade is offered. */
const PRESSES_PER_MATCH = 20;
/** A step is two thirds of a column, so one of any two steps changes the column. */
const STEP_WAIT_MS = 400;

/** Only the player's own gladiator is drawn as `@`. Returns -1 while it is hidden. */
const findGuestColumn = (screen: string): number =>
  Math.max(...screen.split('\n').map((line) => line.indexOf('@')));

/** Steps right until the gladiator changes column. Returns the column that it has left. */
async function stepOverColumnEdge(guest: IPty, waitForGuest: WaitForScreen): Promise<number> {
  let start = -1;
  await waitForGuest((screen) => (start = findGuestColumn(screen)) >= 0);
  const moved = waitForGuest((screen) => findGuestColumn(screen) > start).then(() => true);
  do tapKey(guest, 'd');
  while (!(await Promise.race([moved, delay(STEP_WAIT_MS, false)])));
  return start;
}

/** Each tap is one step, back or forth over the edge of a column, so that every step can be seen. */
async function timeSteps(
  guest: IPty,
  waitForGuest: WaitForScreen,
  seed: string,
): Promise<number[]> {
  const random = createRandom(seed);
  const leftColumn = await stepOverColumnEdge(guest, waitForGuest);
  const latenciesMs: number[] = [];
  for (let press = 0; press < PRESSES_PER_MATCH; press++) {
    const [key, column] = press % 2 === 0 ? ['a', leftColumn] : ['d', leftColumn + 1];
    await delay(randomBetween(random, TICK_MS, 2 * TICK_MS));
    const shownMs = waitForGuest((screen) => findGuestColumn(screen) === column);
    const pressedMs = performance.now();
    tapKey(guest, key);
    latenciesMs.push((await shownMs) - pressedMs);
  }
  return latenciesMs;
}

async function startMatch(host: BundledHost, guest: IPty): Promise<WaitForScreen> {
  const waitForGuest = watchScreen(guest);
  await waitForGuest((screen) => screen.includes('when you are ready'));
  guest.write('\r');
  await host.startMatch();
  await waitForGuest((screen) => screen.includes('WAVE'));
  return waitForGuest;
}

async function joinAndTime(
  host: BundledHost,
  bundle: string,
  route: NetworkRoute,
  seed: string,
): Promise<number[]> {
  const { address, close } = await route(host.port);
  const guest = spawnNodeOnPty([bundle, 'join', address, '--code', JOIN_CODE]);
  const latenciesMs = startMatch(host, guest).then((waitForGuest) =>
    timeSteps(guest, waitForGuest, seed),
  );
  return killAfter(guest, latenciesMs).finally(close);
}

export async function timeGuestKeysMs(bundle: string, route: NetworkRoute): Promise<number[]> {
  const latenciesMs: number[] = [];
  for (let match = 0; match < MATCHES; match++) {
    const seed = `bench ${match}`;
    latenciesMs.push(
      ...(await withBundledHost(bundle, (host) => joinAndTime(host, bundle, route, seed))),
    );
  }
  return latenciesMs;
}
