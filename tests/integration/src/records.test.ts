import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { KEY, SCORED, standUntilSlain, startFight, TITLE, unwrapped } from './testing/player.ts';

const FAST = { preload: 'fast-clock' };
const RUN_FILE = '0000000001-abcdef.json';

function plantRun({ home }, text) {
  const runs = join(home, 'runs');
  mkdirSync(runs, { recursive: true });
  writeFileSync(join(runs, RUN_FILE), text);
  return runs;
}

async function scoreAndInterrupt(game) {
  await game.sees(SCORED);
  game.type(KEY.ctrlC);
  expect(await game.exit()).toBe(130);
}

describe.concurrent('records', () => {
  test('a run from the title to its end is there after a restart', async ({ computer }) => {
    const game = computer.launch([], FAST);
    await startFight(game);
    await standUntilSlain(game);
    const [, shown] = await game.sees(/Score\W+([\d,]+) +New record/);
    game.type(KEY.ctrlC);
    await game.exit();

    const score = Number(shown.replaceAll(',', ''));
    expect(await computer.scores()).toMatchObject({
      bests: [{ score }],
      recent: [{ score, outcome: 'fell' }],
    });
    await computer.launch().sees(`Best score ${shown}`);
  });

  test('Ctrl-C in a fight stores the run', async ({ computer }) => {
    await scoreAndInterrupt(computer.launch(['play', '--seed', 'ember']));

    const { recent } = await computer.scores();
    expect(recent).toMatchObject([{ seed: 'ember', outcome: 'quit' }]);
    expect(recent[0].score).toBeGreaterThan(0);
  });

  test('practice sets no record', async ({ computer }) => {
    const game = computer.launch(['play', '--seed', 'ember', '--wave', '9'], FAST);
    await standUntilSlain(game);
    game.type(KEY.ctrlC);
    await game.exit();

    expect(await computer.scores()).toMatchObject({ bests: [], recent: [] });
  });

  test('two games at once keep both runs', async ({ computer }) => {
    const seeds = ['ash', 'ember'];
    const games = seeds.map((seed) => computer.launch(['play', '--seed', seed]));
    await Promise.all(games.map(scoreAndInterrupt));

    const { recent } = await computer.scores();
    expect(recent.map(({ seed }) => seed).sort()).toEqual(seeds);
  });

  test('a damaged save is set aside, and the player is told', async ({ computer }) => {
    const damaged = '{"version": 1, "sco';
    const runs = plantRun(computer, damaged);
    const game = computer.launch();
    await game.until(() => unwrapped(game).includes('A damaged file was set aside'));
    await startFight(game);

    const [aside, ...others] = readdirSync(runs);
    expect(others).toEqual([]);
    expect(aside).toContain(`${RUN_FILE}.damaged`);
    expect(readFileSync(join(runs, aside), 'utf8')).toBe(damaged);
  });

  test('a save from a newer release is left as it is', async ({ computer }) => {
    const newer = '{"version": 999, "glory": 7}';
    const runs = plantRun(computer, newer);
    const game = computer.launch();
    await game.until(() => unwrapped(game).includes('A newer release'));
    await startFight(game);
    await scoreAndInterrupt(game);

    expect(readFileSync(join(runs, RUN_FILE), 'utf8')).toBe(newer);
    expect((await computer.scores()).recent).toHaveLength(1);
  });

  test('with a folder it cannot write to, the game says so and goes on', async ({ computer }) => {
    // Permissions would not stop root. A path through a regular file stops anyone.
    const file = join(computer.scratch, 'file');
    writeFileSync(file, '');
    const game = computer.launch([], { env: { VOID_GLADIATOR_HOME: join(file, 'home') } });
    await game.sees(TITLE);
    expect(unwrapped(game)).toContain('Cannot keep data in');
    await startFight(game);
    await scoreAndInterrupt(game);

    expect(game.screen.text()).toContain('Cannot keep data in');
  });
});
