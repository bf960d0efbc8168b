// Sets up a host and its guests in this process, connected over TCP on loopback.
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { RULES_ID } from '@void-gladiator/game-core';
import { hostGame, joinGame, type JoinGameOptions } from '@void-gladiator/network-lan';
import { tcpNetwork } from '@void-gladiator/network-lan/node';
import type {
  GuestSession,
  HostSession,
  PlayerAction,
  RunOptions,
  View,
} from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import { JOIN_CODE, LOOPBACK, type NetworkRoute } from './network-routes.ts';

const TIMEOUT_MS = 10_000;

export interface LoopbackMatch {
  host: HostSession;
  guests: GuestSession[];
  options: RunOptions;
  close(): void;
}

/** Polls on each turn of the event loop, and throws after ten seconds. */
export async function waitUntil(isDone: () => boolean): Promise<void> {
  const deadlineMs = performance.now() + TIMEOUT_MS;
  while (!isDone()) {
    if (performance.now() > deadlineMs) throw new Error('a message never arrived');
    await nextTurn();
  }
}

/** Returns an expert bot for one player, as a function from a View to that player's actions. */
export function createPlayerBot(localPlayer: number): (view: View) => readonly PlayerAction[] {
  const bot = createAutopilot('expert', `bench/${localPlayer}`);
  return (view) =>
    bot.poll('fight', { arena: { view, localPlayer, showing: 'live' }, screen: null }).actions;
}

/** Starts a match with one guest for each route. */
export async function startLoopbackMatch(
  routes: NetworkRoute[],
  firstWave: number,
  clock: Clock,
): Promise<LoopbackMatch> {
  const { difficulty } = DEFAULT_RUN;
  const gladiators = ['secutor', 'murmillo', 'retiarius', 'thraex'].slice(0, routes.length + 1);
  const platform = { network: tcpNetwork, clock, freshId: randomUUID };
  const playerOptions = (seat: number): Pick<JoinGameOptions, 'code' | 'rulesId' | 'player'> => ({
    code: JOIN_CODE,
    rulesId: RULES_ID,
    player: { name: `Bot ${seat}`, gladiator: gladiators[seat] ?? '' },
  });
  const { session: host, port } = await hostGame(
    { ...playerOptions(0), bind: LOOPBACK, port: 0, difficulty, gladiatorIds: gladiators },
    platform,
  );
  const openRoutes = await Promise.all(routes.map((route) => route(port)));
  const guests: GuestSession[] = [];
  for (const [index, { address }] of openRoutes.entries()) {
    const guest = joinGame(
      { ...playerOptions(index + 1), address, spectate: false, onRejoinToken() {} },
      platform,
    );
    await waitUntil(() => guest.state().stage === 'lobby');
    guests.push(guest);
  }
  const names = host.lobby().seats.map(({ name }) => name);
  const options = { ...DEFAULT_RUN, seed: 'bench', gladiators, names, firstWave };
  host.startMatch(options);
  const close = (): void => [...guests, host, ...openRoutes].forEach((each) => each.close());
  return { host, guests, options, close };
}
