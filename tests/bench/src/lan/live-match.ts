// Two bots at real speed. The guest's answers each View as it arrives, and nobody waits for it.
import { setTimeout as delay } from 'node:timers/promises';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { TICK_MS } from '../timing.ts';
import { botFor, gather, until } from './party.ts';
import type { Route } from './route.ts';

const WAVE = 17;
const TICKS = 30 * TICKS_PER_SECOND;
const GUEST = 1;

export interface Outcome {
  score: number;
  /** These two are the guest's. */
  hurts: number;
  falls: number;
  longestGapMs: number;
  lostViews: number;
}

export async function playLive(route: Route): Promise<Outcome> {
  const { host, guests, options, close } = await gather([route], WAVE);
  const match = createMatch(options);
  const [hostBot, guestBot] = [botFor(0), botFor(GUEST)];
  const arrivalsMs: number[] = [];
  let seenTick = -1;
  for (const guest of guests) {
    guest.onView((view) => {
      arrivalsMs.push(performance.now());
      seenTick = view.tick;
      guest.send(guestBot(view));
    });
  }

  const befell: string[] = [];
  const startMs = performance.now();
  let ticks = 0;
  while (ticks < TICKS && match.view().phase !== 'over') {
    await delay(Math.max(0, startMs + ++ticks * TICK_MS - performance.now()));
    const own = hostBot(match.view()).map((action) => ({ ...action, player: 0 }));
    match.advance([...own, ...host.takeCommands()]);
    host.publish(match.view());
    for (const event of match.view().events)
      if ('player' in event && event.player === GUEST) befell.push(event.type);
  }
  await until(() => seenTick === match.view().tick);
  close();

  return {
    score: match.summary().score,
    hurts: befell.filter((type) => type === 'hurt').length,
    falls: befell.filter((type) => type === 'fall').length,
    longestGapMs: Math.max(...arrivalsMs.map((atMs, i) => atMs - (arrivalsMs[i - 1] ?? atMs))),
    lostViews: ticks - arrivalsMs.length,
  };
}
