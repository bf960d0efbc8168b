import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, pressAndWait } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { ROOT } from './testing/workspace.ts';

const readFixture = (name) =>
  readFileSync(join(ROOT, 'packages/proof-core/fixtures', name), 'utf8');
const PACK = readFixture('pack-v1.json');
const withHook = (body) =>
  `module.exports = { ...${PACK}, rules: 2, mechanics: { mine: { hooks: { turnEnd(turn) { ${body} } } } } };`;

function write(folder, name, text) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** A module that leaves a file behind if it is run. */
function writeTelltale(sandbox, folder = sandbox.tempFolder) {
  const mark = join(sandbox.tempFolder, 'was-run');
  const text = `require('fs').writeFileSync(${JSON.stringify(mark)}, ''); module.exports = ${PACK}`;
  return { file: write(folder, 'pack.cjs', text), wasRun: () => existsSync(mark) };
}

describe.concurrent('a pack that is a module', () => {
  test.for([
    ['pack.cjs', `module.exports = ${PACK}`],
    ['windows.cjs', `\uFEFFmodule.exports = ${PACK}`.replaceAll('\n', '\r\n')],
    ['default.mjs', `export default ${PACK}`],
    ['named.mjs', `export const { ${Object.keys(JSON.parse(PACK))} } = ${PACK}`],
    ['a #1 pack.js', `module.exports = ${PACK}`],
    ['data.json', PACK],
  ])('is shared as data alone with --trust: %s', async ([name, text], { sandbox }) => {
    const file = write(sandbox.tempFolder, name, text);
    const { stdout: code } = await sandbox.runPiped(['proofs', 'share', '--trust', file]);
    expect((await sandbox.runPiped(['proofs', 'check', code])).stdout).toContain('1 of 1 level');
  });

  test.for([[[]], [['run']], [['solve']], [['check']], [['share']], [['import']]])(
    'is not run without --trust by proofs %s',
    async ([command], { sandbox }) => {
      const { file, wasRun } = writeTelltale(sandbox);
      const { exitCode, stderr } = await sandbox.runPiped(['proofs', ...command, file]);
      expect([exitCode, wasRun()]).toEqual([1, false]);
      expect(stderr).toMatch(/is a program.*not run.*--trust.*\[needs_trust\]/);
    },
  );

  test('is not run by Gift, even in a game started with --trust', async ({ sandbox }) => {
    const { file, wasRun } = writeTelltale(sandbox);
    const game = sandbox.launch(['proofs', '--trust']);
    await game.waitForText('Gift');
    await pressAndWait(game, 'g', 'Paste a share code');
    await pressAndWait(game, file + KEY.enter, 'program');
    expect(wasRun()).toBe(false);
  });

  test('is not run from the data folder, nor through a link to it', async ({ sandbox }) => {
    const { file, wasRun } = writeTelltale(sandbox, join(sandbox.dataFolder, 'proofs', 'packs'));
    const link = join(sandbox.tempFolder, 'link.cjs');
    symlinkSync(file, link);
    for (const argument of [file, link, 'locksmith']) {
      expect((await sandbox.runPiped(['proofs', 'check', '--trust', argument])).exitCode).toBe(1);
    }
    expect(wasRun()).toBe(false);
  });

  test('gets the errors that its JSON would get', async ({ sandbox }) => {
    const bad = JSON.stringify(JSON.parse(PACK.replace('"win"', '"slip"')));
    const errorOf = async (name, text) =>
      (
        await sandbox.runPiped([
          'proofs',
          'check',
          '--trust',
          write(sandbox.tempFolder, name, text),
        ])
      ).stderr;
    const error = await errorOf('pack.json', bad);
    expect(error).toContain('[unknown_word]');
    expect(await errorOf('pack.cjs', `module.exports = ${bad}`)).toBe(error);
  });

  test.for([
    ['\nmodule.exports = {;', /\(line 2\) \[bad_module\]/],
    ['\n\nthrow new Error("oh\\u001b[2J no")', /oh\\u001b\[2J no \(line 3\) \[bad_module\]/],
    ['', /exports no pack/],
  ])('that cannot load gets a message: %j', async ([text, message], { sandbox }) => {
    const file = write(sandbox.tempFolder, 'pack.cjs', text);
    const { exitCode, stderr } = await sandbox.runPiped(['proofs', 'run', '--trust', file]);
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  test.for(['share', 'import'])(
    'is refused by %s if it needs its code',
    async (command, { sandbox }) => {
      const file = write(sandbox.tempFolder, 'pack.cjs', withHook(''));
      const { exitCode, stdout, stderr } = await sandbox.runPiped([
        'proofs',
        command,
        '--trust',
        file,
      ]);
      expect([exitCode, stdout, stderr]).toEqual([1, '', expect.stringContaining('[needs_code]')]);
      expect(existsSync(join(sandbox.dataFolder, 'proofs', 'packs'))).toBe(false);
    },
  );

  test('is played, and a turn in which its mechanic throws is refused', async ({ sandbox }) => {
    const hook = "if (turn.direction === 'up') throw new Error('not {up}');";
    const game = sandbox.launch([
      'proofs',
      '--trust',
      write(sandbox.tempFolder, 'pack.cjs', withHook(hook)),
    ]);
    await game.waitForText('Restart');
    await pressAndWait(game, 'w', 'The mechanic "mine" failed in turnEnd: not {up} (line 27)');
    await pressAndWait(game, 'add', 'Proved in 3 moves');
  });
});
