import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { createEmulatedScreen } from './testing/emulated-screen.ts';
import { KEY } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN, NONZERO_SCORE } from './testing/screen-text.ts';

function listReplays({ dataFolder }) {
  const folder = join(dataFolder, 'replays');
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

async function recordShortRun(sandbox) {
  const game = sandbox.launch(['play', '--seed', 'ember']);
  await game.waitForText(NONZERO_SCORE);
  game.type(KEY.ctrlC);
  await game.waitForExit();
  return listReplays(sandbox)[0];
}

describe.concurrent('replays', () => {
  test('a killed game leaves a replay that plays as far as it goes', async ({ sandbox }) => {
    const game = sandbox.launch(['play', '--seed', 'ember']);
    await game.waitUntil(() => listReplays(sandbox).some((file) => statSync(file).size > 0));
    game.sendSignal('SIGKILL');
    await game.waitForExit();

    const viewer = sandbox.launch(['replay']);
    await viewer.waitForText(FIGHT_SCREEN);
    await viewer.waitForText('Cut off');
    viewer.type('k');
    expect(await viewer.waitForExit()).toBe(0);
    const { exitCode, stdout } = await sandbox.runPiped(['verify', listReplays(sandbox)[0]]);
    expect(stdout).toContain('cut short');
    expect(exitCode).toBe(1);
  });

  test('Ctrl-C finishes the replay, and a forged score fails', async ({ sandbox }) => {
    const file = await recordShortRun(sandbox);
    const original = await sandbox.runPiped(['verify', file, '--json']);
    expect(JSON.parse(original.stdout)).toMatchObject({ type: 'verified' });

    const text = gunzipSync(readFileSync(file)).toString();
    writeFileSync(file, gzipSync(text.replace(/("outcome":"quit","score":)/, '$19')));
    const forged = await sandbox.runPiped(['verify', file]);
    expect(forged.stdout).toContain('Not verified');
    expect(forged.exitCode).toBe(1);
  });

  test('an exported cast plays the fight, at the size and length asked', async ({ sandbox }) => {
    const file = await recordShortRun(sandbox);
    const out = join(sandbox.tempFolder, 'fight.cast');
    await sandbox.runPiped([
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
    const screen = createEmulatedScreen(100, 30, () => {});
    await new Promise((done) => screen.write(events.map(([, , text]) => text).join(''), done));
    expect(screen.text()).toMatch(FIGHT_SCREEN);
    expect(screen.text().match(/^│.{98}│$/gm)).toHaveLength(25);

    const { stderr } = await sandbox.runPiped(['export', file, '--out', file]);
    expect(stderr).toContain('names the replay itself');
  });

  test.for([
    ['does not exist', null],
    ['is not a replay', 'Dear diary'],
    ['is not a Void Gladiator replay', gzipSync('{"name": "other"}\n')],
  ])('every command says that a file %s', async ([cause, content], { sandbox }) => {
    const file = join(sandbox.tempFolder, 'given.vgr');
    if (content) writeFileSync(file, content);
    for (const args of [['replay'], ['verify'], ['export', '--out', `${file}.cast`]]) {
      const result = await sandbox.runPiped([...args, file]);
      expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(cause) });
    }
  });
});
