// Two bots play at real speed, each on its own tick. The guest's bot sees what a player would: the
// buffered View, with its own gladiator predicted.
import { setTimeout as delay } from 'node:timers/promises';
import { createGuestMatch } from '@void-gladiator/client/internals';
import { startTicker, type Ticker } from '@void-gladiator/engine-loop';
import { systemClock } from '@void-gladiator/engine-loop/node';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND, type GuestSession, type PlayerView } from '@void-gladiator/protocol';
import { createPlayerBot, startLoopbackMatch, waitUntil } from './bot-match-setup.ts';
import type { NetworkRoute } from './network-routes.ts';

const WAVE = 17;
const MATCH_SECONDS = 40;
const GUEST_PLAYER = 1;

/** What the guest saw on one of its ticks. */
export interface GuestTick {
  player: PlayerView;
  correctionUnits: number;
  /** The tick of the View that was shown. */
  shownTick: number;
  /** The tick of the newest View that had arrived, which a guest with no buffer would show. */
  newestTick: number;
  unacknowledgedInputs: number;
}

export interface RealTimeMatchResult {
  score: number;
  guestHurts: number;
  guestFalls: number;
  guestTicks: GuestTick[];
}

const onEveryTick = (tick: () => void): Ticker =>
  startTicker({ ticksPerSecond: TICKS_PER_SECOND, tick, frame() {} }, systemClock);

async function startGuest(
  session: GuestSession,
  onTick: (tick: GuestTick) => void,
): Promise<Ticker> {
  await waitUntil(() => session.state().stage === 'match');
  const state = session.state();
  if (state.stage !== 'match') throw new Error('the guest has left the match');
  const match = createGuestMatch(session, state);
  const bot = createPlayerBot(GUEST_PLAYER);
  let newestTick = state.view.tick;
  session.onView(({ tick }) => {
    newestTick = tick;
    match.handleView();
  });
  return onEveryTick(() => {
    match.advance(bot(match.view()).map((action) => ({ ...action, player: GUEST_PLAYER })));
    const { players, tick: shownTick } = match.view();
    const player = players[GUEST_PLAYER];
    if (!player) throw new Error('the guest has no gladiator');
    const unacknowledgedInputs = session.movement()?.inputs.length ?? 0;
    const correctionUnits = match.lastCorrection();
    onTick({ player, correctionUnits, shownTick, newestTick, unacknowledgedInputs });
  });
}

export async function playRealTimeMatch(route: NetworkRoute): Promise<RealTimeMatchResult> {
  const { host, guests, options, close } = await startLoopbackMatch([route], WAVE, systemClock);
  const match = createMatch(options);
  const hostBot = createPlayerBot(0);
  const guestEventTypes: string[] = [];
  const hostTicker = onEveryTick(() => {
    const hostCommands = hostBot(match.view()).map((action) => ({ ...action, player: 0 }));
    match.advance([...hostCommands, ...host.takeCommands()]);
    host.publish(match.view(), match.movements());
    for (const event of match.view().events)
      if ('player' in event && event.player === GUEST_PLAYER) guestEventTypes.push(event.type);
  });
  const guestTicks: GuestTick[] = [];
  const guestTickers = await Promise.all(
    guests.map((guest) => startGuest(guest, (tick) => guestTicks.push(tick))),
  );
  await delay(MATCH_SECONDS * 1000);
  for (const ticker of [hostTicker, ...guestTickers]) ticker.stop();
  close();

  return {
    score: match.summary().score,
    guestHurts: guestEventTypes.filter((type) => type === 'hurt').length,
    guestFalls: guestEventTypes.filter((type) => type === 'fall').length,
    guestTicks,
  };
}
