import { expect, test } from 'vitest';
import { createMatch } from '../match.ts';
import { runOptions } from '../testing/arena.ts';
import { chooseScriptedActions } from '../testing/scripted-player.ts';
import { createGameOverScene } from './game-over-scene.ts';
import { createRunScene } from './run-scene.ts';

const input = (changes = {}) => ({ actions: [], ui: [], actionKeysIdleMs: 5000, ...changes });
const press = (type, changes = {}) => input({ ui: [{ type }], ...changes });

function start(options) {
  const match = createMatch(runOptions(options));
  return { match, scene: createRunScene(match, 0) };
}

function atUpgrade() {
  const { match, scene } = start({ firstWave: 2 });
  while (match.view().phase === 'fight')
    scene.update(input({ actions: chooseScriptedActions(match.view()) }));
  const given = match.view().players[0].build.length;
  return { match, scene, build: () => match.view().players[0].build.slice(given) };
}

test.each([
  ['the pause key', input({ actions: [{ type: 'pause' }] })],
  ['losing focus', press('focus_lost')],
])('%s stops time until the player resumes', (_, pause) => {
  const { match, scene } = start();
  scene.update(pause);
  const { tick } = match.view();
  for (let i = 0; i < 20; i++) scene.update(input());
  expect([match.view().tick, scene.inputMode()]).toEqual([tick, 'menu']);
  expect(scene.project().screen.title).toBe('Paused');

  scene.update(press('confirm'));
  scene.update(input());
  expect([match.view().tick, scene.inputMode()]).toEqual([tick + 1, 'fight']);
});

test('an upgrade takes no confirm in its first half second', () => {
  const { scene, build } = atUpgrade();
  for (let i = 0; i < 15; i++) scene.update(press('confirm'));
  expect(build()).toEqual([]);
  scene.update(press('confirm'));
  expect(build()).toHaveLength(1);
});

test('a mashed key picks nothing, however long it goes on', () => {
  const { scene, build } = atUpgrade();
  for (let i = 0; i < 200; i++) scene.update(press('confirm', { actionKeysIdleMs: 120 }));
  expect(build()).toEqual([]);
});

test('left and right choose among the cards', () => {
  const { match, scene, build } = atUpgrade();
  const { cards } = match.view().players[0].offer;
  for (let i = 0; i < 20; i++) scene.update(input({ ui: [{ type: 'step', direction: 'left' }] }));
  scene.update(press('confirm'));
  expect(build()).toMatchObject([{ name: cards[0].name, count: 1 }]);
});

test('a death asks for the run to be finished, and from game over one key starts the next', () => {
  const { match, scene } = start({ firstWave: 9 });
  let requests = [];
  while (requests.length === 0) requests = scene.update(input());
  expect(requests).toEqual([{ type: 'finish_run' }]);

  const { options } = match;
  const over = createGameOverScene({
    options,
    summary: match.summary(),
    view: match.view(),
    records: {},
    notices: [],
  });
  for (let i = 0; i < 15; i++) expect(over.update(press('confirm'))).toEqual([]);
  expect(over.update(press('confirm'))).toEqual([
    { type: 'start_run', options: { ...options, seed: null } },
  ]);
});

test('a pause that the player did not ask for takes no stray key as a choice', () => {
  const { scene } = start();
  scene.update(press('focus_lost'));
  const stray = [{ type: 'step', direction: 'down' }, { type: 'confirm' }, { type: 'quit' }];
  expect(scene.update(input({ ui: stray }))).toEqual([]);
});

test('an edict that follows an upgrade has a guard of its own', () => {
  const { match } = atUpgrade();
  const view = match.view();
  const [player] = view.players;
  const taken = [];
  const kinds = ['upgrade', 'edict', 'encore'];
  const scene = createRunScene(
    {
      ...match,
      advance: (commands) => taken.push(...commands),
      view: () => ({
        ...view,
        players: [{ ...player, offer: { ...player.offer, kind: kinds[taken.length] } }],
      }),
    },
    0,
  );
  for (let i = 0; i < 25; i++) scene.update(press('confirm'));
  expect(taken).toHaveLength(1);
  expect(scene.project().screen.title).toContain('edict');
});

test.each([
  ['daily', 'fell', { mode: 'daily', seed: 'the day' }],
  ['blitz', 'won', { mode: 'blitz', seed: null }],
  ['training', 'quit', { mode: 'training', seed: null }],
  ['training', 'won', { mode: 'campaign', seed: null }],
])('after %s (%s), a click on the hint starts %j', (mode, outcome, next) => {
  const { match } = start({ mode, seed: 'the day' });
  const over = createGameOverScene({
    options: match.options,
    summary: { ...match.summary(), outcome },
    view: match.view(),
    records: {},
    notices: [],
  });
  for (let i = 0; i < 15; i++) over.update(input());
  const [{ region }] = over.project().screen.hints;
  expect(over.update(input({ ui: [{ type: 'click', region }] }))).toMatchObject([
    { type: 'start_run', options: next },
  ]);
});
