import { existsSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { KEY } from './testing/player.ts';

const IDLE = ['simulate', '--bot', 'idle'];

async function simulated(computer, args) {
  const { exitCode, stdout, stderr } = await computer.pipe([...args, '--json']);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('simulate', () => {
  test('any run of a batch comes out the same alone, and none is stored', async ({ computer }) => {
    const { runs } = await simulated(computer, [...IDLE, '--runs', '3']);
    expect(runs.map(({ seed }) => seed)).toEqual(['sim-1', 'sim-2', 'sim-3']);
    expect(new Set(runs.map(({ hash }) => hash)).size).toBe(3);
    const alone = await simulated(computer, [...IDLE, '--runs', '1', '--seed', 'sim-2']);
    expect(alone.runs).toEqual([runs[1]]);
    expect(existsSync(computer.home)).toBe(false);
  });

  test('the picks it counts are the build that the run ended with', async ({ computer }) => {
    const args = ['simulate', '--bot', 'Novice', '--runs', '1'];
    const [{ picks, build }] = (await simulated(computer, args)).runs;
    expect(picks[0]).toMatchObject({ afterWave: 2, offered: { length: 3 } });
    expect(picks.map(({ taken }) => taken)).toEqual(build);
  });

  test('a party has a bot for each of its gladiators', async ({ computer }) => {
    const args = [...IDLE, '--runs', '1', '--players', '3', '--gladiator', 'thraex'];
    const { options, stalls } = await simulated(computer, args);
    expect(options.gladiators).toEqual(['thraex', 'thraex', 'thraex']);
    expect(stalls).toBe(0);
  });

  test('a run that cannot end is stopped as a stall', async ({ computer }) => {
    const report = await simulated(computer, [...IDLE, '--runs', '1', '--mode', 'training']);
    expect(report).toMatchObject({ stalls: 1, deaths: [], runs: [{ stalled: true, won: false }] });
  });

  test('on a terminal, the report takes the place of the progress', async ({ computer }) => {
    const game = computer.launch([...IDLE, '--runs', '2', '--gladiator', 'thraex'], { rows: 60 });
    expect(await game.exit()).toBe(0);
    expect(game.output()).toContain('Run 2 of 2');
    expect(game.screen.text()).toMatch(
      /^2 runs by the idle bot: Campaign, Thraex[^]*Won 0 \(0%\)[^]*Wave reached[^]*Causes of death/,
    );
  });

  test('Ctrl-C stops it', async ({ computer }) => {
    const game = computer.launch(['simulate', '--runs', '10000']);
    await game.sees('of 10000');
    game.type(KEY.ctrlC);
    expect(await game.exit()).toBe(130);
  });

  test.for([
    [['--runs', '0'], 'from 1 to 10000'],
    [['--runs', '10001'], 'from 1 to 10000'],
    [['--bot', 'master'], 'idle, circler, novice, expert'],
  ])('%j is wrong usage', async ([args, message], { computer }) => {
    expect(await computer.pipe(['simulate', ...args])).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
