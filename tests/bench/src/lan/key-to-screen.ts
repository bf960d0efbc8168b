import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import { MIN_WINDOW } from '@void-gladiator/protocol';
import { createRandom, nextBetween } from '@void-gladiator/shared';
import { launchNode, whileRunning } from '../process/game-process.ts';
import { watchScreen, type Arrival } from '../process/watch-screen.ts';
import { TICK_MS } from '../timing.ts';
import { CODE, LOOPBACK, type Route } from './route.ts';

/** Short, so that none lasts until a pick. Each has its own offset between the two games' ticks. */
const MATCHES = 6;
const PRESSES = 20;
const { columns } = MIN_WINDOW;

/** The mark of the aim is drawn from the View alone, so it has been to the host and back. */
const UP = { key: 'A', mark: new RegExp(`\\+[^]{${columns}}([^]{${columns + 1}}){1,4}@`) };
const RIGHT = { key: 'C', mark: /@[^\n+]{2,9}\+/ };

/** With the first press left out: it may wait for the fight to take keys. */
async function timeAims(guest: IPty, arrival: Arrival, seed: string): Promise<number[]> {
  const random = createRandom(seed);
  const latenciesMs: number[] = [];
  for (let press = 0; press <= PRESSES; press++) {
    const [to, from] = press % 2 === 0 ? [UP, RIGHT] : [RIGHT, UP];
    await delay(nextBetween(random, 0, TICK_MS));
    const shown = arrival((screen) => to.mark.test(screen) && !from.mark.test(screen));
    const pressedMs = performance.now();
    guest.write(`\x1b[1;1:3${from.key}\x1b[1;1:1${to.key}`);
    latenciesMs.push((await shown) - pressedMs);
  }
  return latenciesMs.slice(1);
}

async function startMatch(host: IPty, onHost: Arrival, guest: IPty): Promise<Arrival> {
  const onGuest = watchScreen(guest);
  await onGuest((screen) => screen.includes('when you are ready'));
  guest.write('\r');
  await onHost((screen) => screen.includes('Everyone is ready'));
  host.write('\r');
  await onGuest((screen) => screen.includes('WAVE'));
  return onGuest;
}

async function joinAndTime(
  host: IPty,
  bundle: string,
  route: Route,
  seed: string,
): Promise<number[]> {
  const onHost = watchScreen(host);
  let port = 0;
  await onHost((screen) => (port = Number(/127\.0\.0\.1:(\d+)/.exec(screen)?.[1])) > 0);
  const way = await route(port);
  const guest = launchNode([bundle, 'join', way.address, '--code', CODE]);
  const work = startMatch(host, onHost, guest).then((onGuest) => timeAims(guest, onGuest, seed));
  return whileRunning(guest, work).finally(way.close);
}

/** From a guest's key to their own screen, in milliseconds. */
export async function timeGuestKeys(bundle: string, route: Route): Promise<number[]> {
  const latenciesMs: number[] = [];
  for (let match = 0; match < MATCHES; match++) {
    const seed = `bench ${match}`;
    const place = ['--bind', LOOPBACK, '--port', '0', '--code', CODE];
    const host = launchNode([bundle, 'host', ...place, '--seed', 'bench']);
    latenciesMs.push(...(await whileRunning(host, joinAndTime(host, bundle, route, seed))));
  }
  return latenciesMs;
}
