import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { formatRunVerdict, verifyRun } from '@void-gladiator/replay';
import { expect, test } from 'vitest';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { openGame } from '../testing/router-driver.ts';
import { loadStoredRun } from './load-replay.ts';
import { REPLAY_SIMULATION } from './replay-simulation.ts';

/** Plays one run in several games, one after another, which share a data folder. */
function startRun() {
  const disk = createMemoryDisk();
  const { clock } = createMemoryPlatform();
  const bot = createAutopilot('expert', 'sittings');
  const options = { ...DEFAULT_RUN, seed: 'sand' };
  let game = openGame({ type: 'start_run', options }, disk, { clock });
  const [{ id }] = game.saved();
  const view = () => game.frame().arena.view;
  const load = () => loadStoredRun(game.services.store, id);
  return {
    game: () => game,
    view,
    load,
    play(isDone) {
      for (let tick = 0; !isDone(view(), tick); tick++) {
        if (tick > 5000) expect.fail(`Never reached ${isDone}`);
        clock.advance(1);
        if (view().phase === 'choice') game.send({ type: 'confirm' });
        else game.router.update(bot.poll(game.router.scene().inputMode(), game.frame()));
      }
    },
    quit: () => game.runs.leave(),
    kill: () => game.platform.storage.exit(),
    editSave(edit) {
      const { savedRuns } = game.services.store;
      const saved = savedRuns.claim(id);
      savedRuns.release({ ...saved, checkpoint: edit(saved.checkpoint) });
    },
    resume: () => (game = openGame({ type: 'continue_run', id }, disk, { clock })),
    finish() {
      const { summary } = game.runs.end();
      return { summary, verdict: verifyRun(load(), REPLAY_SIMULATION) };
    },
  };
}

const ticks = (count) => (_, tick) => tick >= count;
const inWaveTwo = ({ hud, phase }) => hud.wave === 2 && phase === 'fight';

const MOMENTS = {
  'in its first wave': ticks(100),
  'as a pick opens': ({ phase }) => phase === 'choice',
  'as a wave starts': inWaveTwo,
};

test.for(
  Object.keys(MOMENTS).flatMap((moment) => [
    ['quit', moment],
    ['kill', moment],
  ]),
)('the sittings of a run join up after a %s %s', ([ending, moment]) => {
  const run = startRun();
  run.play(MOMENTS[moment]);
  run[ending]();
  run.resume();
  run.play(ticks(200));
  const { summary, verdict } = run.finish();
  expect(verdict).toMatchObject({ type: 'verified', sittings: 2, fromWave: null, summary });
  expect(formatRunVerdict(verdict)).toContain('Its 2 sittings join up.');
});

test.for(Object.keys(MOMENTS))('a sitting of no ticks leaves no gap, %s', (moment) => {
  const run = startRun();
  run.play(MOMENTS[moment]);
  for (let i = 0; i < 3; i++) {
    run.quit();
    run.resume();
  }
  run.play(ticks(30));
  expect(run.finish().verdict).toMatchObject({ type: 'verified', sittings: 2 });
});

test.for([
  ['score', (save) => ({ ...save, tally: { ...save.tally, score: save.tally.score + 10 } })],
  ['special', (save) => ({ ...save, players: [{ ...save.players[0], special: 0.987 }] })],
  ['luck', (save) => ({ ...save, random: { combat: 7 } })],
])('a save with a made-up %s, which the rules allow, does not join up', ([, edit]) => {
  const run = startRun();
  run.play(inWaveTwo);
  run.quit();
  run.editSave(edit);
  run.resume();
  run.play(ticks(30));
  expect(run.finish().verdict).toEqual({ type: 'not_joined', sittings: 2, failedSitting: 2 });
  const alone = { ...run.load(), sittings: run.load().sittings.slice(1) };
  expect(verifyRun(alone, REPLAY_SIMULATION)).toMatchObject({ type: 'verified', fromWave: 2 });
});

test('a run with a sitting left out, repeated or out of order does not join up', () => {
  const run = startRun();
  for (const wave of [2, 3]) {
    run.play(({ hud }) => hud.wave === wave);
    run.quit();
    run.resume();
  }
  run.play(ticks(30));
  expect(run.finish().verdict.type).toBe('verified');
  const { sittings } = run.load();
  for (const order of [
    [0, 2],
    [0, 1, 1, 2],
    [0, 2, 1],
    [0, 0],
  ]) {
    const edited = { ...run.load(), sittings: order.map((index) => sittings[index]) };
    expect(verifyRun(edited, REPLAY_SIMULATION).type).toBe('not_joined');
  }
});

test('a run is slowed if any of its sittings was', () => {
  const run = startRun();
  run.play(ticks(40));
  run.quit();
  run.resume();
  run.game().setSpeed(70);
  run.play(ticks(20));
  expect(run.finish().verdict).toMatchObject({
    ticks: 60,
    slowed: true,
    speed: { lowest: 70, slowedTicks: 20, slowedEarlier: false },
  });
});

test('a stored run whose last file cannot be read is cut short', () => {
  const run = startRun();
  run.play(ticks(10));
  run.quit();
  run.resume();
  run.play(ticks(10));
  run.finish();
  const { services, platform } = run.game();
  platform.storage.write(services.store.replays.list()[1].path, Uint8Array.of(1));
  expect(verifyRun(run.load(), REPLAY_SIMULATION).type).toBe('incomplete');
});
