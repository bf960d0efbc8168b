import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  NONZERO_SCORE,
  quitFromFight,
  ROOT,
  runPiped,
  SHELL_MODES,
  startFight,
  test,
} from '@void-gladiator/integration/testing';
import { expect } from 'vitest';

const readManifest = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));
const { name, version, devDependencies } = readManifest(ROOT);

/** The names and version ranges of the third-party libraries that the game's projects use. */
const LIBRARIES = ['apps', 'packages']
  .flatMap((group) =>
    readdirSync(join(ROOT, group), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => readManifest(ROOT, group, entry.name)),
  )
  .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
  .filter(([, range]) => !range.startsWith('workspace:'));

test('the packed game installs offline, and plays outside the clone', async ({ sandbox }) => {
  const { tempFolder } = sandbox;
  async function npm(cwd, ...args) {
    const offline = ['--offline', '--no-audit', '--cache', join(tempFolder, 'empty-cache')];
    const { exitCode, stderr } = await runPiped(['npm', ...args, ...offline], { cwd });
    expect(exitCode, stderr).toBe(0);
  }
  const [local, global] = [join(tempFolder, 'local'), join(tempFolder, 'global')];
  const tarball = join(tempFolder, `${name}-${version}.tgz`);
  mkdirSync(local);
  await npm(ROOT, 'pack', '--pack-destination', tempFolder);
  await npm(local, 'install', '--prefix', local, tarball);
  await npm(tempFolder, 'install', '--global', '--prefix', global, tarball);

  const installed = join(local, 'node_modules');
  expect(readdirSync(installed).filter((entry) => !entry.startsWith('.'))).toEqual([name]);
  const licences = readFileSync(join(installed, name, 'dist/licences.txt'), 'utf8');
  for (const [library] of LIBRARIES) expect(licences).toContain(`== ${library} `);

  const versionRun = await runPiped([join(global, 'bin', name), '--version'], { cwd: tempFolder });
  expect(versionRun.stdout).toBe(`${version}\n`);
  // This command loads a part of the bundle that start-up does not.
  const proofsRun = await runPiped([join(global, 'bin', name), 'proofs', 'run', 'first-rules'], {
    env: { PATH: process.env.PATH, VOID_GLADIATOR_HOME: sandbox.dataFolder },
  });
  expect(proofsRun.stdout).toContain('HERO IS YOU');

  const game = sandbox.openTerminal([join(installed, '.bin', name)], { cwd: local });
  await startFight(game);
  await game.waitForText(NONZERO_SCORE);
  await quitFromFight(game);
  expect(await game.waitForExit()).toBe(0);
  expect(game.screen.modes()).toEqual(SHELL_MODES);
});

test('the root package.json lists every bundled library, since a git install reads no other', () => {
  expect(Object.entries(devDependencies)).toEqual(expect.arrayContaining(LIBRARIES));
  expect(Object.values(devDependencies).join()).not.toContain('workspace:');
});
