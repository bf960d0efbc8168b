import { distance, subtract } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { startHitStop } from '../systems/combat/hit-stop.ts';
import { takeUpgrade } from '../systems/player/upgrades.ts';
import {
  DASH_ACTION,
  FIRE_PRESS_ACTION,
  moveStartAction,
  SPECIAL_ACTION,
} from '../testing/arena.ts';
import { createCoopArena } from '../testing/coop-arena.ts';
import { captureMovements } from './capture-movement.ts';
import { createPlayerPredictor, MAX_PREDICTED_TICKS } from './player-predictor.ts';

const LAG_TICKS = 5;
const STEP_UNITS = 2 / 3;

/** Player 0 is predicted, and the host applies each of their inputs five ticks after it is sent. */
function createLaggingPlayer() {
  const arena = createCoopArena();
  const predictor = createPlayerPredictor(0, arena.view());
  const inputs = Array(LAG_TICKS).fill([]);
  const shown = [];

  function tickGuest(...actions) {
    const [confirmed] = captureMovements(arena.state);
    const before = { confirmed, inputs: [...inputs] };
    inputs.push(actions);
    predictor.advance(before, { confirmed, inputs });
    shown.push(predictor.apply(arena.view(), confirmed));
    return shown.at(-1);
  }

  function tick(...actions) {
    arena.tick(...inputs.shift());
    predictor.handleView(arena.view());
    return tickGuest(...actions);
  }

  tick();
  return {
    arena,
    player: arena.players[0],
    tick,
    tickGuest,
    wait: (ticks) => Array.from({ length: ticks }, () => tick()),
    shownDashes: () => shown.flatMap(({ events }) => events).filter(({ type }) => type === 'dash'),
  };
}

test('a key moves, turns and aims the gladiator on its own tick, and no one else', () => {
  const { tick, arena } = createLaggingPlayer();
  const { players } = tick(moveStartAction('down'), { type: 'aim', heading: 128 });
  expect(players[0]).toMatchObject({ y: 20 + STEP_UNITS, facing: 0.25, aim: 0.5 });
  expect(arena.view().players[0].y).toBe(20);
  expect(players[1]).toEqual(arena.view().players[1]);
});

test('a correction is spread over several ticks, and ends exactly', () => {
  const { player, wait } = createLaggingPlayer();
  player.x += 3;
  const xs = wait(20).map(({ players }) => players[0].x);
  expect(xs[0]).toBeCloseTo(20.75);
  expect(xs[7]).toBeGreaterThan(22.6);
  expect(xs.at(-1)).toBe(23);
});

test('a teleport is shown at once', () => {
  const { player, tick } = createLaggingPlayer();
  player.x += 30;
  expect(tick().players[0].x).toBe(50);
});

test('the gladiator stops when the host has not answered for long', () => {
  const { tickGuest } = createLaggingPlayer();
  tickGuest(moveStartAction('right'));
  const { players } = Array.from({ length: 60 }, () => tickGuest()).at(-1);
  expect(players[0].x).toBeLessThan(20 + MAX_PREDICTED_TICKS * STEP_UNITS);
});

test("a dash is shown on its key's tick, and not again when the host reports it", () => {
  const { tick, wait, shownDashes, arena } = createLaggingPlayer();
  const { players, events } = tick(DASH_ACTION);
  expect(players[0]).toMatchObject({ stance: 'dashing', dashes: 0 });
  expect(events).toEqual([{ type: 'dash', player: 0, x: 20, y: 20, facing: 0 }]);
  const stances = wait(20).map((view) => view.players[0].stance);
  expect(stances.lastIndexOf('dashing')).toBe(3);
  expect(arena.eventsOf('dash')).toHaveLength(1);
  expect(shownDashes()).toHaveLength(1);
});

test('a dash that a hit-stop interrupts is shown once', () => {
  const { tick, wait, shownDashes, arena } = createLaggingPlayer();
  tick(DASH_ACTION);
  wait(LAG_TICKS + 2);
  startHitStop(arena.state, 10);
  wait(30);
  expect(shownDashes()).toHaveLength(1);
});

test('a dash that the guest did not expect to be ready is still shown', () => {
  const { tick, wait, shownDashes, player } = createLaggingPlayer();
  player.dashRechargeTicks = 33;
  tick(DASH_ACTION);
  wait(LAG_TICKS);
  expect(shownDashes()).toHaveLength(0);
  player.dashRechargeTicks = 0;
  wait(20);
  expect(shownDashes()).toHaveLength(1);
});

test("a dash during a late View is shown with the next View, since a tick's events play once", () => {
  const { tick, tickGuest } = createLaggingPlayer();
  expect(tickGuest(DASH_ACTION).events).toEqual([]);
  expect(tick().events).toMatchObject([{ type: 'dash' }]);
});

test("orbiting blades go with the predicted gladiator, and a partner's stay", () => {
  const { tick, wait, arena } = createLaggingPlayer();
  for (const player of arena.players) takeUpgrade(player, 'circling-blades');
  tick(moveStartAction('right'));
  const [shown, real] = [wait(8).at(-1), arena.view()];
  const lead = shown.players[0].x - real.players[0].x;
  expect(lead).toBeGreaterThan(3);
  const moves = shown.shots.map((shot, index) => subtract(shot, real.shots[index]).x);
  expect(moves).toEqual([expect.closeTo(lead), expect.closeTo(lead), 0, 0]);
});

test('a shot and its flash leave the predicted gladiator, and the shot joins its true path', () => {
  const { tick, wait, arena } = createLaggingPlayer();
  tick(moveStartAction('down'), { type: 'aim', heading: 0 }, FIRE_PRESS_ACTION);
  const { players, shots, events } = wait(LAG_TICKS).at(-1);
  expect(players[0].y - arena.view().players[0].y).toBeGreaterThan(3);
  expect(shots[0].y).toBeCloseTo(players[0].y);
  expect(events.find(({ type }) => type === 'fire').y).toBeCloseTo(players[0].y);
  expect(wait(8).at(-1).shots[0]).toEqual({ ...arena.view().shots[0], id: shots[0].id });
});

test('a burst is centred on the predicted gladiator', () => {
  const { tick, wait, player } = createLaggingPlayer();
  player.special = 1;
  tick(moveStartAction('down'), SPECIAL_ACTION);
  const { players, zones } = wait(LAG_TICKS).at(-1);
  expect(distance(players[0], player)).toBeGreaterThan(3);
  expect(distance(zones[0], players[0])).toBeCloseTo(0);
});
