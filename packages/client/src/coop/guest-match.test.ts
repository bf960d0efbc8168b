// A real host and guest, each on its own tick, over an in-memory network that lags.
import { DEFAULT_RUN } from '@void-gladiator/content';
import { startTicker } from '@void-gladiator/engine-loop';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { hostGame, joinGame } from '@void-gladiator/network-lan';
import { addLag } from '@void-gladiator/network-lan/testing';
import { TICK_MS, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { distance } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { createGuestMatch } from './guest-match.ts';
import { MAX_MERGED_VIEWS } from './view-playout.ts';

const STEP_UNITS = 2 / 3;
const COMMON = { code: 'SAND', rulesId: RULES_ID, player: { name: 'A', gladiator: 'secutor' } };
const OPTIONS = { ...DEFAULT_RUN, seed: 'lag', gladiators: ['secutor', 'secutor'] };
const press = (direction) => ({ type: 'move_start', direction });
const release = (direction) => ({ type: 'move_stop', direction });
const stepsOf = (values) => values.slice(1).map((value, index) => value - values[index]);

async function startLaggingMatch(seed = 'jitter') {
  const platform = createMemoryPlatform();
  const { clock, network } = platform;
  const lag = { delayMs: 50, jitterMs: 20 };
  const laggingPlatform = { ...platform, network: addLag(network, lag, clock, seed) };
  const hostOptions = { ...COMMON, difficulty: OPTIONS.difficulty, gladiatorIds: ['secutor'] };
  const { session: host } = await hostGame(hostOptions, platform);
  const everyTick = (tick) =>
    startTicker({ ticksPerSecond: TICKS_PER_SECOND, tick, frame() {} }, clock);

  function wait(ticks) {
    for (let step = 0; step < ticks * 8; step++) {
      clock.advance(TICK_MS / 8);
      network.deliver();
    }
  }

  function join({ spectate = false, token } = {}) {
    const guest = { shown: [], corrections: [], script: [], isTicking: true, match: null, token };
    const onRejoinToken = (issued) => (guest.token = issued);
    const findRejoinTokens = () => ({ claimed: token, others: [] });
    const session = joinGame(
      { ...COMMON, address: 'localhost', spectate, onRejoinToken, findRejoinTokens },
      laggingPlatform,
    );
    session.onView(() => {
      guest.match ??= createGuestMatch(session, session.state());
      guest.match.handleView();
    });
    everyTick(() => {
      if (!guest.match || !guest.isTicking) return;
      guest.match.advance((guest.script.shift() ?? []).map((action) => ({ ...action, player: 1 })));
      guest.shown.push(guest.match.view());
      guest.corrections.push(guest.match.lastCorrection());
    });
    /** Plays these inputs, one a tick, and returns the Views that were shown meanwhile. */
    function play(inputs, ticks = inputs.length) {
      const from = guest.shown.length;
      guest.script = [...inputs];
      guest.corrections = [];
      wait(ticks);
      return guest.shown.slice(from);
    }
    wait(10.4);
    return Object.assign(guest, { session, play, position: () => guest.match.view().players[1] });
  }

  const guest = join();
  const match = createMatch(OPTIONS);
  const hostViews = [];
  let isPaused = false;
  host.startMatch(OPTIONS);
  everyTick(() => {
    if (isPaused) return;
    match.advance(host.takeCommands());
    host.publish(match.view(), match.movements());
    hostViews.push(match.view());
  });
  wait(45);
  const setPaused = (paused) => host.setPaused((isPaused = paused));
  const hostPosition = () => match.view().players[1];
  return { guest, join, lag, wait, hostViews, hostPosition, setPaused };
}

/** Walks around a square, with a turn on every fourth tick. */
const walkSquares = (count) =>
  Array.from({ length: count }, () => ['up', 'left', 'down', 'right'])
    .flat()
    .flatMap((direction) => [[press(direction)], [], [], [release(direction)]]);

describe.each(['one', 'two', 'three'])('with 50 ± 20 ms each way, seed %s', (seed) => {
  test("a guest's gladiator answers at once, and is seldom corrected", async () => {
    const { guest, hostPosition } = await startLaggingMatch(seed);
    const start = guest.position();
    const [first] = guest.play(walkSquares(10), 180);
    expect(start.y - first.players[1].y).toBeCloseTo(STEP_UNITS);
    expect(guest.corrections.filter((units) => units > 0.01).length).toBeLessThan(5);
    expect(Math.max(...guest.corrections)).toBeLessThan(1);
    expect(distance(guest.position(), hostPosition())).toBeLessThan(0.01);
  });

  test('nearly every tick shows the next View', async () => {
    const { guest } = await startLaggingMatch(seed);
    const steps = stepsOf(guest.play([], 180).map(({ tick }) => tick));
    expect(steps.filter((step) => step !== 1).length).toBeLessThan(5);
  });
});

test('after a stall, a guest catches up and has been shown every event once', async () => {
  const { guest, lag, wait, hostViews } = await startLaggingMatch();
  wait(60);
  for (let stall = 0; stall < 4; stall++) {
    lag.delayMs = 400;
    wait(1);
    lag.delayMs = 50;
    wait(24);
  }
  const { tick } = guest.match.view();
  expect(hostViews.at(-1).tick - tick).toBeLessThanOrEqual(4);
  expect(Math.max(...stepsOf(guest.shown.map((view) => view.tick)))).toBeGreaterThan(8);
  const typesIn = (views) => views.flatMap(({ events }) => events.map(({ type }) => type));
  expect(typesIn(guest.shown)).toEqual(typesIn(hostViews.slice(0, tick)));
  expect(typesIn(guest.shown).length).toBeGreaterThan(20);
});

test('a guest whose loop does not tick keeps up, and stores only the latest events', async () => {
  const { guest, wait, hostViews } = await startLaggingMatch();
  guest.isTicking = false;
  wait(200);
  expect(hostViews.at(-1).tick - guest.match.view().tick).toBeLessThanOrEqual(3);
  guest.isTicking = true;
  const [{ tick, events }] = guest.play([], 1);
  expect(hostViews.at(-1).tick - tick).toBeLessThanOrEqual(3);
  const latest = hostViews.slice(tick - MAX_MERGED_VIEWS, tick);
  expect(events).toHaveLength(latest.flatMap((view) => view.events).length);
});

test("a walking gladiator stands still in the host's pause, and goes on without a jump", async () => {
  const { guest, wait, setPaused } = await startLaggingMatch();
  guest.play([[press('up')]], 10);
  setPaused(true);
  wait(8);
  expect(new Set(guest.play([], 60).map(({ players }) => players[1].y)).size).toBe(1);
  setPaused(false);
  const steps = stepsOf(guest.play([], 15).map(({ players }) => players[1].y));
  expect(steps.at(-1)).toBeLessThan(-STEP_UNITS / 2);
  expect(Math.max(...guest.corrections)).toBeLessThan(1.5);
});

test('a guest who rejoins is predicted from where the host has them', async () => {
  const { guest, join, wait, hostPosition } = await startLaggingMatch();
  guest.play([[press('up')]], 10);
  const rejoined = join({ token: guest.token });
  wait(20);
  const start = hostPosition();
  const [first] = rejoined.play([[press('left')], [release('left')]], 30);
  expect(first.players[1]).toMatchObject({
    x: expect.closeTo(start.x - STEP_UNITS),
    y: expect.closeTo(start.y),
  });
  expect(distance(rejoined.position(), hostPosition())).toBeLessThan(0.01);
});

test("a spectator is shown the host's positions, and predicts no one", async () => {
  const { guest, join, hostViews } = await startLaggingMatch();
  const spectator = join({ spectate: true });
  guest.play(walkSquares(2));
  expect(spectator.session.movement()).toBeNull();
  expect(spectator.shown.length).toBeGreaterThan(30);
  for (const { tick, players } of spectator.shown)
    expect(distance(players[1], hostViews[tick - 1].players[1])).toBeLessThan(0.05);
});
