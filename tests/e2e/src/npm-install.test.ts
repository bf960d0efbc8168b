import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  findSoundLibrary,
  IS_LINUX,
  NONZERO_SCORE,
  quitFromFight,
  ROOT,
  runPiped,
  SHELL_MODES,
  SOUND_LIBRARY,
  startFight,
} from '@void-gladiator/integration/testing';
import { expect, onTestFinished } from 'vitest';
import { test } from './testing/sound-test.ts';
import { exportPage } from './web/testing/exported-page.ts';
import { serveSite } from './web/testing/site.ts';

const readManifest = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));
const { name, version, devDependencies, optionalDependencies } = readManifest(ROOT);

/** The names and version ranges of the third-party libraries that the game's projects use. */
const LIBRARIES = ['apps', 'packages']
  .flatMap((group) =>
    readdirSync(join(ROOT, group), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => readManifest(ROOT, group, entry.name)),
  )
  .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
  .filter(([, range]) => !range.startsWith('workspace:'));

/** Returns a function that runs npm with no registry and an empty cache, and returns its output. */
const offlineNpm =
  ({ tempFolder }) =>
  async (cwd, ...args) => {
    const offline = ['--offline', '--no-audit', '--cache', join(tempFolder, 'empty-cache')];
    const { exitCode, stdout, stderr } = await runPiped(['npm', ...args, ...offline], { cwd });
    expect(exitCode, stderr).toBe(0);
    return stdout;
  };

test('the packed game installs offline, and plays outside the clone', async ({ sandbox }) => {
  const { tempFolder } = sandbox;
  const npm = offlineNpm(sandbox);
  const [local, global] = [join(tempFolder, 'local'), join(tempFolder, 'global')];
  const tarball = join(tempFolder, `${name}-${version}.tgz`);
  mkdirSync(local);
  await npm(ROOT, 'pack', '--pack-destination', tempFolder);
  await npm(local, 'install', '--prefix', local, tarball);
  await npm(tempFolder, 'install', '--global', '--prefix', global, tarball);

  const installed = join(local, 'node_modules');
  expect(readdirSync(installed).filter((entry) => !entry.startsWith('.'))).toEqual([name]);
  const licences = ['dist/licences.txt', 'dist/web/licences.txt']
    .map((file) => readFileSync(join(installed, name, file), 'utf8'))
    .join();
  for (const [library] of LIBRARIES) expect(licences).toContain(`== ${library} `);

  const versionRun = await runPiped([join(global, 'bin', name), '--version'], { cwd: tempFolder });
  expect(versionRun.stdout).toBe(`${version}\n`);
  // This command loads a part of the bundle that start-up does not.
  const proofsRun = await runPiped([join(global, 'bin', name), 'proofs', 'run', 'first-rules'], {
    env: { PATH: process.env.PATH, VOID_GLADIATOR_HOME: sandbox.dataFolder },
  });
  expect(proofsRun.stdout).toContain('HERO IS YOU');

  const replay = join(ROOT, 'packages/replay/fixtures/v2-continued.vgr');
  const page = await exportPage(sandbox, replay, { command: [join(global, 'bin', name)] });
  const [notices] = readFileSync(page, 'utf8').match(/<template id="licences">.*<\/template>/s);
  for (const library of ['preact', 'pako', 'valibot', 'fast-deep-equal'])
    expect(notices).toMatch(new RegExp(`== ${library} \\S+ ==[^=]+Permission is hereby granted`));

  const site = await serveSite(join(global, 'bin', name));
  onTestFinished(site.stop);
  expect(await (await fetch(site.url)).text()).toContain('<title>Void Gladiator</title>');

  const host = sandbox.openTerminal([
    join(global, 'bin', name),
    'host',
    '--bind',
    '127.0.0.1',
    '--port',
    '0',
  ]);
  const [address] = await host.waitForText(/127\.0\.0\.1:\d+/);
  expect(await (await fetch(`http://${address}`)).text()).toContain('<html data-coop-host');

  const game = sandbox.openTerminal([join(installed, '.bin', name)], { cwd: local });
  await startFight(game);
  await game.waitForText(NONZERO_SCORE);
  await quitFromFight(game);
  expect(await game.waitForExit()).toBe(0);
  expect(game.screen.modes()).toEqual(SHELL_MODES);
});

test.runIf(IS_LINUX)(
  'the packed game brings its sound library, and is heard',
  async ({ sandbox, sink }) => {
    const { tempFolder } = sandbox;
    const npm = offlineNpm(sandbox);
    async function pack(folder) {
      const output = await npm(tempFolder, 'pack', folder, '--pack-destination', tempFolder);
      return `file:${join(tempFolder, output.trim().split('\n').at(-1))}`;
    }
    // The overrides stand in for the registry. npm uses one only if the game depends on that package.
    const nativePackage = `${SOUND_LIBRARY}-${process.platform}-${process.arch}`;
    const overrides = {
      [SOUND_LIBRARY]: await pack(findSoundLibrary()),
      [nativePackage]: await pack(join(findSoundLibrary(), '../..', nativePackage)),
    };
    const local = join(tempFolder, 'local');
    mkdirSync(local);
    const dependencies = { [name]: await pack(ROOT) };
    writeFileSync(join(local, 'package.json'), JSON.stringify({ dependencies, overrides }));
    await npm(local, 'install', '--ignore-scripts');

    sandbox.openTerminal([join(local, 'node_modules/.bin', name), 'play'], {
      cwd: local,
      env: sink.env,
    });
    await sink.waitForSound();
  },
);

test('the root package.json lists every bundled library, since a git install reads no other', () => {
  expect(Object.entries(devDependencies)).toEqual(expect.arrayContaining(LIBRARIES));
  expect(Object.values(devDependencies).join()).not.toContain('workspace:');
  expect(optionalDependencies).toEqual(readManifest(ROOT, 'apps/cli-game').optionalDependencies);
});
