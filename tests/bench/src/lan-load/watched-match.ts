// The bundled game hosts a match on a pseudo-terminal, and this process is its guest.
import { setTimeout as delay } from 'node:timers/promises';
import { systemClock } from '@void-gladiator/engine-loop/node';
import { RULES_ID } from '@void-gladiator/game-core';
import { joinGame } from '@void-gladiator/network-lan';
import { tcpNetwork } from '@void-gladiator/network-lan/node';
import type { GuestSession } from '@void-gladiator/protocol';
import { waitUntil } from '../lan/bot-match-setup.ts';
import { withBundledHost, type BundledHost } from '../lan/bundled-host.ts';
import { JOIN_CODE, LOOPBACK } from '../lan/network-routes.ts';
import { countTicks, type Arrival, type TickCount } from './count-ticks.ts';

/** The match is left alone for this long before and after the disturbance. */
const SAMPLE_MS = 1000;
const PLAYER = { name: 'Bot', gladiator: 'murmillo' };

/** Gets ready in the lobby, and returns the function that disturbs the match. */
export type PrepareDisturbance = (host: BundledHost) => Promise<() => Promise<void>>;

export interface WatchedMatch extends TickCount {
  /** The longest wait between two Views at the guest. */
  longestGapMs: number;
}

async function watchViews(
  guest: GuestSession,
  disturb: () => Promise<void>,
): Promise<WatchedMatch> {
  const arrivals: Arrival[] = [];
  guest.onView(({ tick }) => arrivals.push({ tick, atMs: performance.now() }));
  async function takeSample(): Promise<Arrival[]> {
    const start = arrivals.length;
    await delay(SAMPLE_MS);
    if (arrivals.length === start) throw new Error('the guest stopped receiving Views');
    return arrivals.slice(start);
  }

  await waitUntil(() => arrivals.length > 0);
  const before = await takeSample();
  await disturb();
  const after = await takeSample();
  const gapsMs = arrivals.map(({ atMs }, i) => atMs - (arrivals[i - 1]?.atMs ?? atMs));
  return { ...countTicks(before, after), longestGapMs: Math.max(...gapsMs.slice(before.length)) };
}

async function joinAndWatch(host: BundledHost, prepare: PrepareDisturbance): Promise<WatchedMatch> {
  const disturb = await prepare(host);
  const options = { code: JOIN_CODE, rulesId: RULES_ID, player: PLAYER, spectate: false };
  const guest = joinGame(
    { ...options, address: `${LOOPBACK}:${host.port}`, onRejoinToken() {} },
    { network: tcpNetwork, clock: systemClock },
  );
  try {
    await waitUntil(() => guest.state().stage === 'lobby');
    guest.choose(PLAYER, true);
    await host.startMatch();
    return await watchViews(guest, disturb);
  } finally {
    guest.close();
  }
}

/** Counts the host's ticks across a disturbance, by the Views that reach its guest. */
export const watchMatch = (bundle: string, prepare: PrepareDisturbance): Promise<WatchedMatch> =>
  withBundledHost(bundle, (host) => joinAndWatch(host, prepare));
