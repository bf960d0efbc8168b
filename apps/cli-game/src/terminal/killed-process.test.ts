// Real processes on one data folder. `KILL_RUNS=200` sets how many are killed.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createRandom, randomBetween } from '@void-gladiator/shared';
import { build } from 'esbuild';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openHeadlessGame } from '../testing/headless-game.ts';
import { tempFolder } from '../testing/temp-folder.ts';

const KILLS = Number(process.env.KILL_RUNS ?? 5);
const ROUNDS = Math.ceil(KILLS / 4);
const TIME_LIMIT = { timeout: 60_000 + KILLS * 5000 };
const MAX_LIFE_MS = 60;

let script;
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'saving-game-'));
  script = join(folder, 'game.mjs');
  const entry = join(import.meta.dirname, '../testing/saving-process.ts');
  await build({
    entryPoints: [entry],
    outfile: script,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: 'const require = process.getBuiltinModule;' },
    mainFields: ['module', 'main'],
  });
  return () => rmSync(folder, { recursive: true });
}, TIME_LIMIT.timeout);

async function launch(...args) {
  const child = fork(script, args, { execArgv: [] });
  const ended = once(child, 'exit');
  const kill = async () => (child.kill('SIGKILL'), (await ended)[1]);
  onTestFinished(kill);
  const answer = async () => (await Promise.race([once(child, 'message'), ended]))[0];
  expect(await answer()).toBe('ready');
  return { kill, go: () => (child.send('go'), answer()) };
}

function savedAtWaveTwo(folder) {
  const { runs, store } = openHeadlessGame(folder);
  const match = runs.start({ ...DEFAULT_RUN, seed: 'sand' });
  const bot = createAutopilot('expert', 'sand');
  for (let tick = 0; tick < 3000 && match.summary().wave < 2; tick++) playBotTick(match, bot);
  expect(match.summary().wave).toBe(2);
  runs.leave();
  return store.savedRuns.list()[0];
}

const temporaryFiles = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => name.includes('.tmp-'));

test('a game killed while it saves leaves every file intact', TIME_LIMIT, async ({ annotate }) => {
  const folder = tempFolder();
  const { id, checkpoint } = savedAtWaveTwo(folder);
  const random = createRandom('kills');
  let midWrite = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const game = await launch(folder, 'save', id);
    expect(await game.go()).toBe('saving');
    await sleep(randomBetween(random, 1, MAX_LIFE_MS));
    expect(await game.kill()).toBe('SIGKILL');
    midWrite += temporaryFiles(folder).length;

    const { store, notices } = openHeadlessGame(folder);
    const saved = store.savedRuns.list().filter((run) => run.id === id);
    expect(saved).toMatchObject([{ checkpoint, isOpenElsewhere: false }]);
    expect(store.records().recent).toMatchObject([{ id, score: checkpoint.tally.score }]);
    expect([notices(), temporaryFiles(folder)]).toEqual([[], []]);
  }
  await annotate(`${midWrite} of ${KILLS} kills left a temporary file`);
});

test('two games that end together both keep their scores', TIME_LIMIT, async () => {
  const seeds = ['ash', 'ember'];
  for (let round = 0; round < ROUNDS; round++) {
    const folder = tempFolder();
    const games = await Promise.all(seeds.map((seed) => launch(folder, 'end', seed)));
    const scores = await Promise.all(games.map((game) => game.go()));
    await Promise.all(games.map((game) => game.kill()));

    const { store, notices } = openHeadlessGame(folder);
    const kept = seeds.map((seed) => store.records().recent.find((run) => run.seed === seed));
    expect(kept).toMatchObject(scores.map((score) => ({ score })));
    expect([notices(), store.savedRuns.list()]).toEqual([[], []]);
  }
});

test('of two games that continue one run, one gets it, until it dies', TIME_LIMIT, async () => {
  const folder = tempFolder();
  const { id } = savedAtWaveTwo(folder);
  const { runs, store } = openHeadlessGame(folder);
  for (let round = 0; round < ROUNDS; round++) {
    const games = await Promise.all([1, 2].map(() => launch(folder, 'continue', id)));
    expect((await Promise.all(games.map((game) => game.go()))).sort()).toEqual([false, true]);
    runs.discard(id);
    expect(store.savedRuns.list()).toMatchObject([{ id, isOpenElsewhere: true }]);
    await Promise.all(games.map((game) => game.kill()));
    expect(store.savedRuns.list()).toMatchObject([{ id, isOpenElsewhere: false }]);
  }
});
