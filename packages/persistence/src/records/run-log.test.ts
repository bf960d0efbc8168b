import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createRunRecord } from '../testing/run-record.ts';
import { createTempFolder, openTempStore } from '../testing/temp-store.ts';

const NAMES = ['a', 'b', 'c', 'd'];

/** Starts a process for each name, and tells them all to begin at the same time. */
async function startGames(folder, runsEach) {
  const games = NAMES.map((name) => {
    const child = fork(
      join(import.meta.dirname, '../testing/run-writer-process.ts'),
      [folder, name, runsEach],
      {
        cwd: import.meta.dirname,
        execArgv: ['--import', 'tsx'],
        stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      },
    );
    const game = { name, child, printed: '', ended: once(child, 'close') };
    game.storing = once(child.stdout, 'data');
    child.stdout.on('data', (data) => (game.printed += data));
    return game;
  });
  await Promise.all(games.map(({ child }) => once(child, 'message')));
  for (const { child } of games) child.send('go');
  return games;
}

async function runGamesToEnd(runsEach) {
  const folder = createTempFolder();
  for (const { ended } of await startGames(folder, runsEach)) expect((await ended)[0]).toBe(0);
  return openTempStore(folder).store.records();
}

test('games that end at the same instant lose none of each other’s runs', async () => {
  expect(new Set((await runGamesToEnd(12)).recent.map((run) => run.id)).size).toBe(48);
});

test('games that prune at the same time keep every best', async () => {
  const { bests, recent } = await runGamesToEnd(60);
  expect(recent).toHaveLength(50);
  expect(bests.map((best) => `${best.scoreRun} ${best.waveRun}`).sort()).toEqual(
    NAMES.map((name) => `${name}-60 ${name}-1`),
  );
});

test('games killed while storing lose no finished run and block no later game', async () => {
  const folder = createTempFolder();
  const games = await startGames(folder, Infinity);
  await Promise.all(games.map((game) => game.storing));
  for (const { child, ended } of games) {
    await sleep(70);
    child.kill('SIGKILL');
    expect((await ended)[1]).toBe('SIGKILL');
  }
  const { store, notices } = openTempStore(folder);
  store.addRun(createRunRecord('later'));
  const { bests, recent } = openTempStore(folder).store.records();
  for (const { name, printed } of games) {
    const best = bests.find((each) => each.gladiator === name);
    expect(best.score).toBeGreaterThanOrEqual(Number(printed.trim().split('\n').at(-1)));
    expect(best.wave).toBe(9);
  }
  expect(recent[0].id).toBe('later');
  expect(notices).toEqual([]);
});
