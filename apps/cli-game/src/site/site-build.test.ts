import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { tempFolder } from '../testing/temp-folder.ts';
import { isSiteCurrent, runBuildScript } from './site-build.ts';

describe("a clone's site", () => {
  const FILES = [
    'apps/web-game/index.html',
    'apps/cli-game/packaging/build-site.js',
    'packages/ui/src/menu.ts',
    'packages/ui/src/menu.test.ts',
    'packages/ui/node_modules/library.js',
    'pnpm-lock.yaml',
    'dist/web/index.html',
  ];

  it.each([
    [false, 'a source is edited', writeFileSync, 'packages/ui/src/menu.ts'],
    [false, 'a source is deleted', rmSync, 'packages/ui/src/menu.ts'],
    [false, 'a library is upgraded', writeFileSync, 'pnpm-lock.yaml'],
    [false, 'it is deleted', rmSync, 'dist/web/index.html'],
    [true, 'a test is edited', writeFileSync, 'packages/ui/src/menu.test.ts'],
    [true, 'a tool writes to node_modules', writeFileSync, 'packages/ui/node_modules/library.js'],
  ])('is current (%s) after %s', async (isCurrent, _name, change, file) => {
    const root = tempFolder();
    for (const path of FILES.map((each) => join(root, each))) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, '');
    }
    for (const path of readdirSync(root, { recursive: true })) utimesSync(join(root, path), 1, 1);
    change(join(root, file), change === rmSync ? {} : 'changed');
    expect(await isSiteCurrent(join(root, 'dist/web'), root)).toBe(isCurrent);
  });
});

describe('a build', () => {
  const SCRIPT = fileURLToPath(new URL('../../packaging/rebuild-site.js', import.meta.url));

  async function waitForEnd(build) {
    await vi.waitUntil(() => build.state() !== 'building', { timeout: 60_000 });
    return build.state();
  }

  it.each([
    ['ready', ''],
    ['failed', 'throw new Error()'],
  ])('is %s once its script has ended', async (state, code) => {
    const script = join(tempFolder(), 'build.js');
    writeFileSync(script, code);
    const build = runBuildScript(script, 'unused');
    expect([build.state(), await waitForEnd(build)]).toEqual(['building', state]);
  });

  it('that is stopped leaves nothing behind', async () => {
    const folder = tempFolder();
    const build = runBuildScript(SCRIPT, join(folder, 'web'));
    build.stop();
    expect([await waitForEnd(build), readdirSync(folder)]).toEqual(['failed', []]);
  });

  it('whose terminal is closed removes its half-built site', async () => {
    const folder = tempFolder();
    const hangUp = `process.stdin.once('resume', () => process.kill(process.pid, 'SIGHUP'));
      process.getBuiltinModule('node:fs').mkdirSync(process.argv[2] + '-' + process.pid);`;
    const args = ['--import', `data:text/javascript,${hangUp}`, SCRIPT, join(folder, 'web')];
    const [exitCode] = await once(spawn(process.execPath, args), 'exit');
    expect([exitCode, readdirSync(folder)]).toEqual([1, []]);
  });
});
