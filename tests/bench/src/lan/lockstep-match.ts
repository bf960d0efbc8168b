// Measures the network's traffic and CPU cost in late waves. Four bots play on a manual clock, and
// each tick waits for all of its messages, so the match is the same on every run.
import { createManualClock } from '@void-gladiator/shared/testing';
import { createMatch } from '@void-gladiator/game-core';
import { startRelay, type Relay } from '@void-gladiator/network-lan/testing/relay';
import {
  TICKS_PER_SECOND,
  type Command,
  type GuestSession,
  type View,
} from '@void-gladiator/protocol';
import { startBusyTimer, TICK_MS, timeBusyMicroseconds } from '../timing.ts';
import { createPlayerBot, startLoopbackMatch, waitUntil } from './bot-match-setup.ts';
import { directRoute, type NetworkRoute } from './network-routes.ts';

const HOST_COST_WAVE = 27;

function getLatestView(guest: GuestSession): View | null {
  const state = guest.state();
  return state.stage === 'match' ? state.view : null;
}

/** `afterTick` is given the time that the host spent on reading commands and sending the View. */
async function playWave(
  wave: number,
  firstGuestRoute: NetworkRoute,
  afterTick: (networkUs: number) => void,
): Promise<void> {
  const clock = createManualClock();
  const routes = [firstGuestRoute, directRoute, directRoute];
  const { host, guests, options, close } = await startLoopbackMatch(routes, wave, clock);
  const match = createMatch(options);
  const hostBot = createPlayerBot(0);
  const players = guests.map((guest, index) => ({ guest, bot: createPlayerBot(index + 1) }));
  while (match.view().phase === 'fight' && match.view().hud.wave === wave) {
    let sentCount = 0;
    for (const { guest, bot } of players) {
      const guestView = getLatestView(guest);
      const actions = guestView ? bot(guestView) : [];
      guest.send(actions);
      sentCount += actions.length;
    }
    const commands: Command[] = [];
    const stopReadingTimer = startBusyTimer();
    await waitUntil(() => commands.push(...host.takeCommands()) >= sentCount);
    const readingUs = stopReadingTimer();

    commands.push(...hostBot(match.view()).map((action) => ({ ...action, player: 0 })));
    match.advance(commands.sort((a, b) => a.player - b.player));
    const view = match.view();
    const sendingUs = timeBusyMicroseconds(() => host.publish(view, match.movements()));
    await waitUntil(() => guests.every((guest) => getLatestView(guest)?.tick === view.tick));
    clock.advance(TICK_MS);
    afterTick(readingUs + sendingUs);
  }
  close();
}

/** Returns the host's time on serving three guests, for each tick of the wave. */
export async function timeHostNetworkMicroseconds(): Promise<number[]> {
  const timesUs: number[] = [];
  await playWave(HOST_COST_WAVE, directRoute, (networkUs) => timesUs.push(networkUs));
  return timesUs;
}

/** Returns the bytes sent to and from one guest, for each whole second of the wave. */
export async function countGuestBytes(wave: number): Promise<number[]> {
  const bytesBySecond: number[] = [];
  let relay: Relay | undefined;
  let countedBytes = 0;
  let ticks = 0;
  await playWave(
    wave,
    async (port) => (relay = await startRelay({ port })),
    () => {
      if (!relay || ++ticks % TICKS_PER_SECOND !== 0) return;
      const totalBytes = relay.bytes.toGuest + relay.bytes.toHost;
      bytesBySecond.push(totalBytes - countedBytes);
      countedBytes = totalBytes;
    },
  );
  return bytesBySecond;
}
