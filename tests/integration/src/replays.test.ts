import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { FIGHT, GAME_OVER, KEY, SCORED, standUntilSlain, TITLE } from './testing/player.ts';
import { createScreen } from './testing/screen.ts';

const VIEWER = /\d:\d\d\/\d+:\d\d[^]*K Leave/;

function replaysOf({ home }) {
  const folder = join(home, 'replays');
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** Game over takes no key at first. */
async function pressUntil(game, key, wanted) {
  const presses = setInterval(() => game.screen.find(GAME_OVER) && game.type(key), 700);
  await game.sees(wanted).finally(() => clearInterval(presses));
}

async function recordBriefly(computer) {
  const game = computer.launch(['play', '--seed', 'ember']);
  await game.sees(SCORED);
  game.type(KEY.ctrlC);
  await game.exit();
  return replaysOf(computer)[0];
}

describe.concurrent('replays', () => {
  test('a run is watched from game over and from Records, and verified', async ({ computer }) => {
    const game = computer.launch(['play', '--seed', 'ember'], { preload: 'fast-clock' });
    await standUntilSlain(game);
    const [, score] = await game.sees(/Score\W+([\d,]+) +New record/);
    await pressUntil(game, 'w', VIEWER);
    await game.sees('The end');
    await game.sees(new RegExp(`SCORE +${score}`));
    game.type('k');
    await game.sees(GAME_OVER);
    game.type(KEY.ctrlC);
    await game.exit();

    const again = computer.launch();
    await again.sees(TITLE);
    again.type('w');
    await again.sees(/► +Records/);
    again.type('j');
    await again.sees('J Watch');
    again.type('j');
    await again.sees(VIEWER);
    again.type('k');
    await again.sees('Latest runs');

    const { exitCode, stdout } = await computer.pipe(['verify', replaysOf(computer)[0]]);
    expect(stdout).toContain(`Verified: a score of ${score}`);
    expect(exitCode).toBe(0);
  });

  test('a killed game leaves a replay that plays as far as it goes', async ({ computer }) => {
    const game = computer.launch(['play', '--seed', 'ember']);
    await game.until(() => replaysOf(computer).some((file) => statSync(file).size > 0));
    game.signal('SIGKILL');
    await game.exit();

    const viewer = computer.launch(['replay']);
    await viewer.sees(FIGHT);
    await viewer.sees('Cut off');
    viewer.type('k');
    expect(await viewer.exit()).toBe(0);
    const { exitCode, stdout } = await computer.pipe(['verify', replaysOf(computer)[0]]);
    expect(stdout).toContain('cut short');
    expect(exitCode).toBe(1);
  });

  test('Ctrl-C finishes the replay, and a forged score fails', async ({ computer }) => {
    const file = await recordBriefly(computer);
    const honest = await computer.pipe(['verify', file, '--json']);
    expect(JSON.parse(honest.stdout)).toMatchObject({ type: 'verified' });

    const text = gunzipSync(readFileSync(file)).toString();
    writeFileSync(file, gzipSync(text.replace(/("outcome":"quit","score":)/, '$19')));
    const forged = await computer.pipe(['verify', file]);
    expect(forged.stdout).toContain('Not verified');
    expect(forged.exitCode).toBe(1);
  });

  test('an exported cast plays the fight, at the size and length asked', async ({ computer }) => {
    const file = await recordBriefly(computer);
    const out = join(computer.scratch, 'fight.cast');
    await computer.pipe([
      'export',
      file,
      '--out',
      out,
      '--from=0.5',
      '--to=0:01.5',
      '--size=100X30',
    ]);

    const [header, ...events] = readFileSync(out, 'utf8').trim().split('\n').map(JSON.parse);
    expect(header).toMatchObject({ version: 2, width: 100, height: 30 });
    expect(events.at(-1)[0]).toBe(1);
    const screen = createScreen(100, 30, () => {});
    await new Promise((done) => screen.write(events.map(([, , text]) => text).join(''), done));
    expect(screen.text()).toMatch(FIGHT);
    expect(screen.text().match(/^│.{98}│$/gm)).toHaveLength(25);

    const { stderr } = await computer.pipe(['export', file, '--out', file]);
    expect(stderr).toContain('names the replay itself');
  });

  test.for([
    ['does not exist', null],
    ['is not a replay', 'Dear diary'],
    ['is not a Void Gladiator replay', gzipSync('{"name": "other"}\n')],
  ])('every command says that a file %s', async ([cause, content], { computer }) => {
    const file = join(computer.scratch, 'given.vgr');
    if (content) writeFileSync(file, content);
    for (const args of [['replay'], ['verify'], ['export', '--out', `${file}.cast`]]) {
      const result = await computer.pipe([...args, file]);
      expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(cause) });
    }
  });
});
