// Two bots play at real speed. The guest's bot answers each View as it arrives, and the host never
// waits for the answer.
import { setTimeout as delay } from 'node:timers/promises';
import { systemClock } from '@void-gladiator/engine-loop/node';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { TICK_MS } from '../timing.ts';
import { createPlayerBot, startLoopbackMatch, waitUntil } from './bot-match-setup.ts';
import type { NetworkRoute } from './network-routes.ts';

const WAVE = 17;
const MATCH_TICKS = 30 * TICKS_PER_SECOND;
const GUEST_PLAYER = 1;

export interface RealTimeMatchResult {
  score: number;
  guestHurts: number;
  guestFalls: number;
  /** The longest wait between two Views at the guest, in the host's ticks, with fractions. */
  longestGapTicks: number;
  /** The longest wait in wall time, which also counts any stall of the machine. */
  longestGapMs: number;
  lostViews: number;
}

const findLongestGap = (times: readonly number[]): number =>
  Math.max(...times.map((time, i) => time - (times[i - 1] ?? time)));

export async function playRealTimeMatch(route: NetworkRoute): Promise<RealTimeMatchResult> {
  const { host, guests, options, close } = await startLoopbackMatch([route], WAVE, systemClock);
  const match = createMatch(options);
  const [hostBot, guestBot] = [createPlayerBot(0), createPlayerBot(GUEST_PLAYER)];
  let ticks = 0;
  let tickStartMs = performance.now();
  let isTicking = true;

  /** The host's time in ticks. It stands still while a tick is overdue, so stalls do not count. */
  function readHostTicks(): number {
    const ticksSinceStart = (performance.now() - tickStartMs) / TICK_MS;
    return ticks + (isTicking ? Math.min(1, ticksSinceStart) : ticksSinceStart);
  }

  const arrivals: { atMs: number; atTicks: number }[] = [];
  let lastSeenTick = -1;
  for (const guest of guests) {
    guest.onView((view) => {
      arrivals.push({ atMs: performance.now(), atTicks: readHostTicks() });
      lastSeenTick = view.tick;
      guest.send(guestBot(view));
    });
  }

  const guestEventTypes: string[] = [];
  while (ticks < MATCH_TICKS && match.view().phase !== 'over') {
    const dueMs = tickStartMs + TICK_MS;
    await delay(Math.max(0, dueMs - performance.now()));
    // After a stall the schedule restarts, because a burst of catch-up ticks would count as a gap.
    tickStartMs = performance.now() - dueMs > TICK_MS / 4 ? performance.now() : dueMs;
    ticks++;
    const hostCommands = hostBot(match.view()).map((action) => ({ ...action, player: 0 }));
    match.advance([...hostCommands, ...host.takeCommands()]);
    host.publish(match.view());
    for (const event of match.view().events)
      if ('player' in event && event.player === GUEST_PLAYER) guestEventTypes.push(event.type);
  }
  isTicking = false;
  await waitUntil(() => lastSeenTick === match.view().tick);
  close();

  return {
    score: match.summary().score,
    guestHurts: guestEventTypes.filter((type) => type === 'hurt').length,
    guestFalls: guestEventTypes.filter((type) => type === 'fall').length,
    longestGapTicks: findLongestGap(arrivals.map(({ atTicks }) => atTicks)),
    longestGapMs: findLongestGap(arrivals.map(({ atMs }) => atMs)),
    lostViews: ticks - arrivals.length,
  };
}
