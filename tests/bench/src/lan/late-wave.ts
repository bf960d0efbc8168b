// What the link costs in a late wave of four bots, played in lockstep on a manual clock.
import { createMatch } from '@void-gladiator/game-core';
import { createManualClock, startRelay, type Relay } from '@void-gladiator/network-lan/testing';
import {
  TICKS_PER_SECOND,
  type Command,
  type GuestSession,
  type View,
} from '@void-gladiator/protocol';
import { elapsedMs, TICK_MS } from '../timing.ts';
import { botFor, gather, until } from './party.ts';
import { direct, type Route } from './route.ts';

export const LATE_WAVE = 27;

function viewOf(guest: GuestSession): View | null {
  const state = guest.state();
  return state.stage === 'match' ? state.view : null;
}

/** `afterTick` gets the time that the host spent on reading commands and sending the View. */
async function playWave(firstRoute: Route, afterTick: (linkMs: number) => void): Promise<void> {
  const clock = createManualClock();
  const { host, guests, options, close } = await gather(
    [firstRoute, direct, direct],
    LATE_WAVE,
    clock,
  );
  const match = createMatch(options);
  const hostBot = botFor(0);
  const players = guests.map((guest, index) => ({ guest, bot: botFor(index + 1) }));
  while (match.view().phase === 'fight' && match.view().hud.wave === LATE_WAVE) {
    let sent = 0;
    for (const { guest, bot } of players) {
      const seen = viewOf(guest);
      const actions = seen ? bot(seen) : [];
      guest.send(actions);
      sent += actions.length;
    }
    const commands: Command[] = [];
    const readingFromMs = performance.now();
    await until(() => commands.push(...host.takeCommands()) >= sent);
    const readingMs = performance.now() - readingFromMs;

    commands.push(...hostBot(match.view()).map((action) => ({ ...action, player: 0 })));
    match.advance(commands.sort((a, b) => a.player - b.player));
    const view = match.view();
    const sendingMs = elapsedMs(() => host.publish(view));
    await until(() => guests.every((guest) => viewOf(guest)?.tick === view.tick));
    clock.advance(TICK_MS);
    afterTick(readingMs + sendingMs);
  }
  close();
}

/** For each tick, in milliseconds. */
export async function timeHostLink(): Promise<number[]> {
  const timesMs: number[] = [];
  await playWave(direct, (linkMs) => timesMs.push(linkMs));
  return timesMs;
}

/** For each whole second: the bytes to and from one guest. */
export async function countGuestBytes(): Promise<number[]> {
  const seconds: number[] = [];
  let relay: Relay | undefined;
  let counted = 0;
  let ticks = 0;
  await playWave(
    async (port) => (relay = await startRelay({ port })),
    () => {
      if (!relay || ++ticks % TICKS_PER_SECOND !== 0) return;
      const total = relay.bytes.toGuest + relay.bytes.toHost;
      seconds.push(total - counted);
      counted = total;
    },
  );
  return seconds;
}
