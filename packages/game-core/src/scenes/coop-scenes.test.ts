import { expect, test, vi } from 'vitest';
import { createMatch } from '../match.ts';
import { runOptions } from '../testing/arena.ts';
import { createGameOverScene } from './game-over-scene.ts';
import { createRunScene } from './run-scene.ts';

const COOP_OPTIONS = runOptions({ gladiators: ['secutor', 'secutor'], names: ['Red', 'Blue'] });
const CONFIRM = { type: 'confirm' };
const RIGHT = { type: 'step', direction: 'right' };
const click = (region) => ({ type: 'click', region });
const offerOf = (kind, ids) => ({ kind, cards: [...ids].map((id) => ({ id })), selected: 0 });

/** A scene whose View changes only when the test says that one has arrived. */
function coopScene(localPlayer, role = { kind: 'guest', isPaused: () => false }) {
  const match = createMatch(COOP_OPTIONS);
  let view = match.view();
  const advance = vi.fn();
  const scene = createRunScene({ ...match, advance, view: () => view }, localPlayer, role);
  const tick = (ui = [], actions = []) => scene.update({ actions, ui, actionKeysIdleMs: 5000 });
  return {
    scene,
    advance,
    tick,
    sent: () => advance.mock.calls.flat(2),
    shown: () => JSON.stringify(scene.project().screen),
    waitOutGuard: () => Array.from({ length: 15 }, () => tick()),
    offer(...offers) {
      const players = view.players.map((player, index) => ({ ...player, offer: offers[index] }));
      view = { ...view, phase: 'choice', players, hud: { ...view.hud, pickSecondsLeft: 12 } };
    },
  };
}

test('the host’s pause stops the match and tells the guests, until it resumes', () => {
  const setPaused = vi.fn();
  const { tick, advance, waitOutGuard, shown } = coopScene(0, { kind: 'host', setPaused });
  tick([], [{ type: 'pause' }]);
  waitOutGuard();
  expect(advance).toHaveBeenCalledTimes(1);
  expect(shown()).not.toMatch(/Restart|Save/);
  tick([CONFIRM]);
  expect(setPaused.mock.calls).toEqual([[true], [false]]);
});

test.each([
  [click('title'), 'finish_run'],
  [{ type: 'quit' }, 'quit'],
])('the host is asked twice before %j ends the match for all', (command, type) => {
  const { tick, waitOutGuard } = coopScene(0, { kind: 'host', setPaused() {} });
  tick([], [{ type: 'pause' }]);
  waitOutGuard();
  expect([tick([command]), tick([command])]).toEqual([[], [{ type }]]);
});

test.each([
  { kind: 'host', setPaused() {} },
  { kind: 'guest', isPaused: () => false },
])('a $kind whose window loses focus pauses no one', (role) => {
  const { scene, tick } = coopScene(0, role);
  tick([{ type: 'focus_lost' }]);
  expect(scene.inputMode()).toBe('fight');
});

test('a guest’s menu releases their keys, and the match goes on behind it', () => {
  const { tick, advance, sent, waitOutGuard } = coopScene(1);
  tick([], [{ type: 'pause' }]);
  waitOutGuard();
  expect(advance).toHaveBeenCalledTimes(16);
  expect(sent()).toEqual([{ type: 'pause', player: 1 }]);
  expect(tick([click('title')])).toEqual([{ type: 'show_title' }]);
});

test('a guest sees the host’s pause, and can open their own menu over it', () => {
  const { tick, shown, sent } = coopScene(1, { kind: 'guest', isPaused: () => true });
  expect(shown()).toContain('Paused by the host');
  tick([{ type: 'back' }]);
  expect(shown()).toContain('Leave the match');
  expect(sent()).toEqual([{ type: 'pause', player: 1 }]);
});

test('the Menu hint of a waiting panel is a button', () => {
  const { tick, shown, sent } = coopScene(1, { kind: 'guest', isPaused: () => true });
  expect(shown()).toContain('action:menu');
  tick([click('action:menu')]);
  expect(shown()).toContain('Leave the match');
  expect(sent()).toEqual([{ type: 'pause', player: 1 }]);
});

test('a spectator sends nothing', () => {
  const { tick, sent } = coopScene(null);
  tick([], [{ type: 'dash' }]);
  expect(sent()).toEqual([]);
});

test('an offer that arrives between ticks opens at once, guarded, with its time left', () => {
  const { scene, offer, tick, sent, shown } = coopScene(1);
  offer(null, offerOf('upgrade', 'abc'));
  expect(scene.inputMode()).toBe('menu');
  expect(shown()).toContain('12 s left');
  tick([CONFIRM]);
  expect(sent()).toEqual([]);
});

test('moves among the cards add up before the host has answered, and a reroll resets the cursor', () => {
  const { scene, offer, tick, sent } = coopScene(1);
  const selected = () => scene.project().screen.blocks[0].selected;
  offer(null, offerOf('upgrade', 'abc'));
  tick([RIGHT]);
  tick([RIGHT]);
  expect([selected(), sent().at(-1).card]).toEqual([2, 2]);
  offer(null, offerOf('upgrade', 'def'));
  expect(selected()).toBe(0);
});

test('a confirm names the card on the screen, if the View has another', () => {
  const { offer, tick, advance, waitOutGuard } = coopScene(1);
  offer(null, offerOf('upgrade', 'abc'));
  tick([RIGHT]);
  waitOutGuard();
  tick([CONFIRM]);
  expect(advance.mock.lastCall[0]).toMatchObject([{ type: 'select', card: 1 }, CONFIRM]);
});

test('a confirm pressed twice within the lag is sent once', () => {
  const { offer, tick, sent, waitOutGuard } = coopScene(1);
  offer(null, offerOf('upgrade', 'abc'));
  waitOutGuard();
  tick([CONFIRM]);
  tick([CONFIRM]);
  expect(sent()).toEqual([{ type: 'confirm', player: 1 }]);
});

test('whoever has picked sees who has not', () => {
  const { offer, shown } = coopScene(1);
  offer(offerOf('edict', 'ab'), null);
  expect(shown()).toMatch(/Waiting for Red.*12 s left/);
});

test('a host’s seed is shown as it is, and is not read as a key name', () => {
  const options = { ...COOP_OPTIONS, seed: '{dash}' };
  const match = createMatch(options);
  const result = {
    options,
    summary: match.summary(),
    view: match.view(),
    records: {},
    notices: [],
  };
  const run = createRunScene(match, 1, { kind: 'guest', isPaused: () => false });
  run.update({ actions: [{ type: 'pause' }], ui: [], actionKeysIdleMs: 5000 });
  for (const scene of [run, createGameOverScene(result)])
    expect(JSON.stringify(scene.project().screen)).toContain('{{dash}');
});
