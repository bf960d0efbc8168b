import { WAVE } from '@void-gladiator/content';
import { hashJson } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createRun } from './state/create-run.ts';
import { step } from './step.ts';
import { runOptions } from './testing/arena.ts';
import { chooseScriptedActions } from './testing/scripted-player.ts';
import { projectView } from './view/project-view.ts';

const scriptedCommands = (state) =>
  chooseScriptedActions(projectView(state)).map((action) => ({ ...action, player: 0 }));

function playScripted(options, maxTicks) {
  const state = createRun(runOptions(options));
  const log = [];
  while (state.wave.stage !== 'over' && state.tick < maxTicks) {
    log.push(scriptedCommands(state));
    step(state, log.at(-1));
  }
  return { state, log };
}

test('a scripted player fights through Act I and into Act II', () => {
  const state = createRun(runOptions({ seed: 'laurel' }));
  while (state.wave.number <= WAVE.perAct && state.tick < 60_000) {
    // The player is kept alive, because this test is about wave progression and not about balance.
    state.players[0].health = 2;
    step(state, scriptedCommands(state));
  }
  expect(state.wave.number).toBe(WAVE.perAct + 1);
  expect(state.players[0].build).toHaveLength(WAVE.perAct);
  expect(state.edicts).toHaveLength(1);
});

test.each([1, 18, 29])(
  'from wave %i, the same seed and commands give the same state, also through JSON',
  (firstWave) => {
    const { state, log } = playScripted({ seed: 'twice', firstWave }, 1500);
    const replay = (seed, between) =>
      log.reduce(
        (again, commands) => {
          step(again, commands);
          return between(again);
        },
        createRun(runOptions({ seed, firstWave })),
      );
    const throughJson = (again) =>
      again.tick % 7 === 0 ? JSON.parse(JSON.stringify(again)) : again;

    expect(hashJson(replay('twice', (again) => again))).toBe(hashJson(state));
    expect(hashJson(replay('twice', throughJson))).toBe(hashJson(state));
    expect(replay('other', (again) => again).tally).not.toEqual(state.tally);
  },
);

test('later ticks do not change an earlier View', () => {
  const { state } = playScripted({ seed: 'slow_motion' }, 900);
  const view = projectView(state);
  const copy = JSON.stringify(view);
  for (let i = 0; i < 60; i++) step(state, []);
  expect(JSON.stringify(view)).toBe(copy);
});
