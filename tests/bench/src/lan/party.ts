// A host and its guests in this process, over TCP on loopback.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { RULES_ID } from '@void-gladiator/game-core';
import { hostGame, joinGame, type Clock } from '@void-gladiator/network-lan';
import type {
  PlayerAction,
  GuestSession,
  HostSession,
  RunOptions,
  View,
} from '@void-gladiator/protocol';
import { CODE, LOOPBACK, type Route } from './route.ts';

const PATIENCE_MS = 10_000;

export interface Party {
  host: HostSession;
  guests: GuestSession[];
  options: RunOptions;
  close(): void;
}

export async function until(isDone: () => boolean): Promise<void> {
  const limitMs = performance.now() + PATIENCE_MS;
  while (!isDone()) {
    if (performance.now() > limitMs) throw new Error('a message never arrived');
    await nextTurn();
  }
}

export function botFor(localPlayer: number): (view: View) => readonly PlayerAction[] {
  const bot = createAutopilot('expert', `bench/${localPlayer}`);
  return (view) =>
    bot.poll('fight', { arena: { view, localPlayer, showing: 'live' }, screen: null }).actions;
}

/** Starts a match with one guest for each route. */
export async function gather(routes: Route[], firstWave: number, clock?: Clock): Promise<Party> {
  const { difficulty } = DEFAULT_RUN;
  const gladiators = ['secutor', 'murmillo', 'retiarius', 'thraex'].slice(0, routes.length + 1);
  const common = (
    seat: number,
  ): Pick<Parameters<typeof joinGame>[0], 'code' | 'rulesId' | 'clock' | 'entrant'> => ({
    code: CODE,
    rulesId: RULES_ID,
    clock,
    entrant: { name: `Bot ${seat}`, gladiator: gladiators[seat] ?? '' },
  });
  const place = { bind: LOOPBACK, port: 0 };
  const { session: host, port } = await hostGame({
    ...common(0),
    ...place,
    difficulty,
    gladiators,
  });
  const ways = await Promise.all(routes.map((route) => route(port)));
  const guests: GuestSession[] = [];
  for (const [index, { address }] of ways.entries()) {
    const guest = joinGame({ ...common(index + 1), address, spectate: false, onToken() {} });
    await until(() => guest.state().stage === 'lobby');
    guests.push(guest);
  }
  const names = host.lobby().seats.map(({ name }) => name);
  const options = { ...DEFAULT_RUN, seed: 'bench', gladiators, names, firstWave };
  host.startMatch(options);
  const close = (): void => [...guests, host, ...ways].forEach((each) => each.close());
  return { host, guests, options, close };
}
