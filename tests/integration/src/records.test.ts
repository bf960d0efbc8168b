import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, standUntilGameOver, startFight } from './testing/player-actions.ts';
import { FAST_CLOCK } from './testing/preloads/index.ts';
import { test } from './testing/sandbox.ts';
import { NONZERO_SCORE, TITLE_SCREEN, unwrappedText } from './testing/screen-text.ts';

const RUN_FILE = '0000000001-abcdef.json';

function writeRunFile({ dataFolder }, text) {
  const runs = join(dataFolder, 'runs');
  mkdirSync(runs, { recursive: true });
  writeFileSync(join(runs, RUN_FILE), text);
  return runs;
}

async function scoreAndInterrupt(game) {
  await game.waitForText(NONZERO_SCORE);
  game.type(KEY.ctrlC);
  expect(await game.waitForExit()).toBe(130);
}

describe.concurrent('records', () => {
  test('a run from the title to its end is there after a restart', async ({ sandbox }) => {
    const game = sandbox.launch([], FAST_CLOCK);
    await startFight(game);
    await standUntilGameOver(game);
    const [, shown] = await game.waitForText(/Score\W+([\d,]+) +New record/);
    game.type(KEY.ctrlC);
    await game.waitForExit();

    const score = Number(shown.replaceAll(',', ''));
    expect(await sandbox.readScores()).toMatchObject({
      bests: [{ score }],
      recent: [{ score, outcome: 'fell' }],
    });
    await sandbox.launch().waitForText(`Best score ${shown}`);
  });

  test('Ctrl-C in a fight stores the run', async ({ sandbox }) => {
    await scoreAndInterrupt(sandbox.launch(['play', '--seed', 'ember']));

    const { recent } = await sandbox.readScores();
    expect(recent).toMatchObject([{ seed: 'ember', outcome: 'quit' }]);
    expect(recent[0].score).toBeGreaterThan(0);
  });

  test('practice sets no record', async ({ sandbox }) => {
    const game = sandbox.launch(['play', '--seed', 'ember', '--wave', '9'], FAST_CLOCK);
    await standUntilGameOver(game);
    game.type(KEY.ctrlC);
    await game.waitForExit();

    expect(await sandbox.readScores()).toMatchObject({ bests: [], recent: [] });
  });

  test('two games at once keep both runs', async ({ sandbox }) => {
    const seeds = ['ash', 'ember'];
    const games = seeds.map((seed) => sandbox.launch(['play', '--seed', seed]));
    await Promise.all(games.map(scoreAndInterrupt));

    const { recent } = await sandbox.readScores();
    expect(recent.map(({ seed }) => seed).sort()).toEqual(seeds);
  });

  test('a damaged save is set aside, and the player is told', async ({ sandbox }) => {
    const damaged = '{"version": 1, "sco';
    const runs = writeRunFile(sandbox, damaged);
    const game = sandbox.launch();
    await game.waitUntil(() => unwrappedText(game).includes('A damaged file was set aside'));
    await startFight(game);

    const [backup, ...others] = readdirSync(runs);
    expect(others).toEqual([]);
    expect(backup).toContain(`${RUN_FILE}.damaged`);
    expect(readFileSync(join(runs, backup), 'utf8')).toBe(damaged);
  });

  test('a save from a newer release is left as it is', async ({ sandbox }) => {
    const newer = '{"version": 999, "glory": 7}';
    const runs = writeRunFile(sandbox, newer);
    const game = sandbox.launch();
    await game.waitUntil(() => unwrappedText(game).includes('A newer release'));
    await startFight(game);
    await scoreAndInterrupt(game);

    expect(readFileSync(join(runs, RUN_FILE), 'utf8')).toBe(newer);
    expect((await sandbox.readScores()).recent).toHaveLength(1);
  });

  test('with a folder it cannot write to, the game says so and continues', async ({ sandbox }) => {
    // The root user ignores permissions, but no one can create a folder inside a regular file.
    const file = join(sandbox.tempFolder, 'file');
    writeFileSync(file, '');
    const game = sandbox.launch([], { env: { VOID_GLADIATOR_HOME: join(file, 'home') } });
    await game.waitForText(TITLE_SCREEN);
    expect(unwrappedText(game)).toContain('Cannot keep data in');
    await startFight(game);
    await scoreAndInterrupt(game);

    expect(game.screen.text()).toContain('Cannot keep data in');
  });
});
