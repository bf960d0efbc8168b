import { LAST_WAVE } from '@void-gladiator/content';
import { hashJson } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createRun } from './state/create-run.ts';
import { step } from './step.ts';
import { runOptions } from './testing/arena.ts';
import { scriptedActions } from './testing/scripted-player.ts';
import { project } from './view/project.ts';

function playScripted(seed, maxTicks) {
  const state = createRun(runOptions({ seed }));
  const log = [];
  while (state.wave.stage !== 'over' && state.tick < maxTicks) {
    log.push(scriptedActions(project(state)).map((action) => ({ ...action, player: 0 })));
    step(state, log.at(-1));
  }
  return { state, log };
}

test('a scripted player clears Act I', () => {
  const { state } = playScripted('laurel', 30_000);
  expect(state.tally.outcome).toBe('won');
  expect(state.wave.number).toBe(LAST_WAVE);
});

test('the same seed and commands give the same state, also through JSON in mid-run', () => {
  const { state, log } = playScripted('twice', 6000);
  const replay = (seed, between) =>
    log.reduce(
      (again, commands) => {
        step(again, commands);
        return between(again);
      },
      createRun(runOptions({ seed })),
    );
  const throughJson = (again) => (again.tick % 7 === 0 ? JSON.parse(JSON.stringify(again)) : again);

  expect(hashJson(replay('twice', (again) => again))).toBe(hashJson(state));
  expect(hashJson(replay('twice', throughJson))).toBe(hashJson(state));
  expect(replay('other', (again) => again).tally).not.toEqual(state.tally);
});

test('a View stays as it was while the run goes on', () => {
  const { state } = playScripted('still', 900);
  const view = project(state);
  const copy = JSON.stringify(view);
  for (let i = 0; i < 60; i++) step(state, []);
  expect(JSON.stringify(view)).toBe(copy);
});
