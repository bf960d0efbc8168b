import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './testing/computer.ts';
import { quitFromFight, SCORED, startFight } from './testing/player.ts';
import { SHELL_MODES } from './testing/screen.ts';
import { ROOT, runPiped } from './testing/workspace.ts';

const manifestIn = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));
const { name, version, devDependencies } = manifestIn(ROOT);

/** The names and version ranges of the outside libraries that the game's projects use. */
const LIBRARIES = ['apps', 'packages']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((each) => manifestIn(ROOT, group, each)))
  .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
  .filter(([, range]) => !range.startsWith('workspace:'));

test('the packed game installs offline, and plays outside the clone', async ({ computer }) => {
  const { scratch } = computer;
  async function npm(cwd, ...args) {
    const offline = ['--offline', '--no-audit', '--cache', join(scratch, 'empty-cache')];
    const { exitCode, stderr } = await runPiped(['npm', ...args, ...offline], { cwd });
    expect(exitCode, stderr).toBe(0);
  }
  const [local, global] = [join(scratch, 'local'), join(scratch, 'global')];
  const tarball = join(scratch, `${name}-${version}.tgz`);
  mkdirSync(local);
  await npm(ROOT, 'pack', '--pack-destination', scratch);
  await npm(local, 'install', '--prefix', local, tarball);
  await npm(scratch, 'install', '--global', '--prefix', global, tarball);

  const installed = join(local, 'node_modules');
  expect(readdirSync(installed).filter((each) => !each.startsWith('.'))).toEqual([name]);
  const licences = readFileSync(join(installed, name, 'dist/licences.txt'), 'utf8');
  for (const [library] of LIBRARIES) expect(licences).toContain(`== ${library} `);

  const asked = await runPiped([join(global, 'bin', name), '--version'], { cwd: scratch });
  expect(asked.stdout).toBe(`${version}\n`);
  const late = await runPiped([join(global, 'bin', name), 'proofs', 'run', 'first-rules'], {
    env: { PATH: process.env.PATH, VOID_GLADIATOR_HOME: computer.home },
  });
  expect(late.stdout).toContain('HERO IS YOU');

  const game = computer.open([join(installed, '.bin', name)], { cwd: local });
  await startFight(game);
  await game.sees(SCORED);
  await quitFromFight(game);
  expect(await game.exit()).toBe(0);
  expect(game.screen.modes()).toEqual(SHELL_MODES);
});

test('the root manifest, all that npm reads at a git URL, names every library to bundle', () => {
  expect(Object.entries(devDependencies)).toEqual(expect.arrayContaining(LIBRARIES));
  expect(Object.values(devDependencies).join()).not.toContain('workspace:');
});
