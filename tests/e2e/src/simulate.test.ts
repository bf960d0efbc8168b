import { existsSync } from 'node:fs';
import { test } from '@void-gladiator/integration/testing';
import { describe, expect } from 'vitest';

const IDLE = ['simulate', '--bot', 'idle'];

async function simulateAsJson(sandbox, args) {
  const { exitCode, stdout, stderr } = await sandbox.runPiped([...args, '--json']);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe.concurrent('simulate', () => {
  test('a run gives the same result alone as in a batch, and none is stored', async ({
    sandbox,
  }) => {
    const { runs } = await simulateAsJson(sandbox, [...IDLE, '--runs', '3']);
    expect(runs.map(({ seed }) => seed)).toEqual(['sim-1', 'sim-2', 'sim-3']);
    expect(new Set(runs.map(({ hash }) => hash)).size).toBe(3);
    const alone = await simulateAsJson(sandbox, [...IDLE, '--runs', '1', '--seed', 'sim-2']);
    expect(alone.runs).toEqual([runs[1]]);
    expect(existsSync(sandbox.dataFolder)).toBe(false);
  });

  test('the picks it counts are the build that the run ended with', async ({ sandbox }) => {
    const args = ['simulate', '--bot', 'Novice', '--runs', '1'];
    const [{ picks, build }] = (await simulateAsJson(sandbox, args)).runs;
    expect(picks[0]).toMatchObject({ afterWave: 1, offered: { length: 3 } });
    expect(picks.map(({ taken }) => taken)).toEqual(build);
  });

  test('a co-op run has a bot for each gladiator', async ({ sandbox }) => {
    const args = [...IDLE, '--runs', '1', '--players', '3', '--gladiator', 'thraex'];
    const { options, stalls } = await simulateAsJson(sandbox, args);
    expect(options.gladiators).toEqual(['thraex', 'thraex', 'thraex']);
    expect(stalls).toBe(0);
  });

  test('a run that cannot end is stopped as a stall', async ({ sandbox }) => {
    const report = await simulateAsJson(sandbox, [...IDLE, '--runs', '1', '--mode', 'training']);
    expect(report).toMatchObject({ stalls: 1, deaths: [], runs: [{ stalled: true, won: false }] });
  });

  test('on a terminal, the report replaces the progress line', async ({ sandbox }) => {
    const run = ['--gladiator', 'thraex', '--rank', '4', '--pool', 'starter'];
    const game = sandbox.launch([...IDLE, '--runs', '2', ...run], { columns: 120, rows: 60 });
    expect(await game.waitForExit()).toBe(0);
    expect(game.output()).toContain('Run 2 of 2');
    expect(game.screen.text()).toMatch(
      /^2 runs by the idle bot: Campaign, Thraex.*rank IV, card pool starter[^]*Won 0 \(0%\)[^]*Wave reached[^]*Causes of death/,
    );
  });

  test.for([
    [['--runs', '0'], 'from 1 to 10000'],
    [['--runs', '10001'], 'from 1 to 10000'],
    [['--bot', 'master'], 'idle, circler, novice, intermediate, expert'],
  ])('%j is wrong usage', async ([args, message], { sandbox }) => {
    expect(await sandbox.runPiped(['simulate', ...args])).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
