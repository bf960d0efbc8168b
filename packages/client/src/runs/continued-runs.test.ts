import { createAutopilot } from '@void-gladiator/autopilot';
import { createDailyRunOptions, DEFAULT_RUN } from '@void-gladiator/content';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { formatNumber } from '@void-gladiator/ui';
import { describe, expect, test, vi } from 'vitest';
import { loadStoredRun } from '../replays/load-replay.ts';
import { createServices } from '../services.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { openGame } from '../testing/router-driver.ts';

const CAMPAIGN = { ...DEFAULT_RUN, seed: 'sand' };
const hud = (game) => game.frame().arena.view.hud;
const step = (direction) => ({ type: 'step', direction });

/** Lets a bot play, since a gladiator who stands still falls in the first waves. */
function playUntil(game, isDone) {
  const bot = createAutopilot('expert', 'continued runs');
  for (let tick = 0; !isDone(hud(game)); tick++) {
    if (tick > 5000) expect.fail(`Never reached ${isDone}`);
    game.playUntil(({ arena }) => arena.view.phase !== 'choice');
    game.platform.clock.advance(1);
    game.router.update(bot.poll(game.router.scene().inputMode(), game.frame()));
  }
}

/** Plays until `points` have been scored in wave 2, and returns the score. */
function playIntoWaveTwo(game, points) {
  playUntil(game, ({ wave }) => wave === 2);
  const atStart = hud(game).score;
  playUntil(game, ({ score }) => score >= atStart + points);
  return hud(game).score;
}

/** Each game that `open` starts has a later clock than the last, and the same data folder. */
function createComputer() {
  const disk = createMemoryDisk();
  const { clock } = createMemoryPlatform();
  return {
    open: (request) => openGame(request, disk, { clock }),
    store: () => createServices(createMemoryPlatform({ disk })).store,
  };
}

function quitInMidWave(options = CAMPAIGN) {
  const computer = createComputer();
  const first = computer.open({ type: 'start_run', options });
  const leftAt = playIntoWaveTwo(first, 400);
  first.runs.leave();
  const [{ id }] = first.saved();
  return { ...computer, id, leftAt, game: computer.open({ type: 'continue_run', id }) };
}

describe.each([CAMPAIGN, createDailyRunOptions('2026-03-01')])('a $mode', (options) => {
  test('that is continued and ends lower lists both results, and game over marks it', () => {
    const { game, leftAt, store } = quitInMidWave(options);
    const endedAt = playIntoWaveTwo(game, 1);
    game.router.handle({ type: 'finish_run' });
    expect(endedAt).toBeLessThan(leftAt);
    expect(game.text()).toContain('· continued');
    expect(store().records()).toMatchObject({
      bests: [{ score: leftAt }],
      recent: [
        { score: endedAt, continued: true, continuedLater: false },
        { score: leftAt, continued: false, continuedLater: true },
      ],
    });
  });
});

test('Records marks a continued run, and each result opens the replay that ends at it', async () => {
  const { game, id, leftAt, store } = quitInMidWave();
  const endedAt = playIntoWaveTwo(game, 1);
  game.runs.end();
  game.router.handle({ type: 'show_title' });
  game.click('records');
  await vi.dynamicImportSettled();
  const lastScoreOfReplay = () => {
    const [{ result }] = game.router.scene().update({ actions: [], ui: [{ type: 'confirm' }] });
    return loadStoredRun(store(), id, result).sittings.at(-1).viewAt(Infinity).hud.score;
  };

  expect(game.text()).toContain('Score: 2026-03-01 · quit, continued later');
  expect(lastScoreOfReplay()).toBe(leftAt);
  game.send(step('right'));
  expect(game.text()).toContain(`"${formatNumber(endedAt)}","2","Campaign (continued)"`);
  expect(lastScoreOfReplay()).toBe(endedAt);
  game.send(step('down'));
  expect(game.text()).toContain('quit, continued later');
  expect(lastScoreOfReplay()).toBe(leftAt);
});

test('a run that is continued after a kill is marked, though it had no record', () => {
  const { open } = createComputer();
  const killed = open({ type: 'start_run', options: CAMPAIGN });
  playIntoWaveTwo(killed, 1);
  killed.platform.storage.exit();
  const game = open({ type: 'continue_run', id: killed.saved()[0].id });
  game.send();
  game.runs.end();
  expect(game.stored()).toMatchObject([{ continued: true }]);
});

test('discarding a run that is behind its record adds no result', () => {
  const { game, id, leftAt, open } = quitInMidWave();
  game.platform.storage.exit();
  expect(open({ type: 'discard_run', id }).stored()).toMatchObject([
    { score: leftAt, continued: false },
  ]);
});

test('discarding a killed run keeps a wave that it reached, even at a lower score', () => {
  const { game, id, open, store } = quitInMidWave();
  store().addRun({ ...game.stored()[0], score: 1_000_000 });
  playUntil(game, ({ wave }) => wave === 3);
  game.platform.storage.exit();
  open({ type: 'discard_run', id });
  expect(store().records().bests).toMatchObject([
    { score: 1_000_000, wave: 3, waveResult: { continued: true } },
  ]);
});

test.for([
  [0, false],
  [1, true],
])('a run that is killed, continued %i times and discarded is marked: %s', ([times, continued]) => {
  const { open } = createComputer();
  let game = open({ type: 'start_run', options: CAMPAIGN });
  playIntoWaveTwo(game, 1);
  const [{ id }] = game.saved();
  for (let time = 0; time < times; time++) {
    game.platform.storage.exit();
    game = open({ type: 'continue_run', id });
  }
  game.platform.storage.exit();
  expect(open({ type: 'discard_run', id }).stored()).toMatchObject([{ continued }]);
});
