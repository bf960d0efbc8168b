import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '@void-gladiator/integration/testing';
import { expect, onTestFinished } from 'vitest';
import { receiveDownload } from './files.ts';
import { expectSoon } from './game-page.ts';

/** Writes an exported `.vgr`, unzipped, from the texts of its sittings. Returns its path. */
export function writeRunFile({ tempFolder }, player, ...sittings) {
  const file = join(tempFolder, 'run.vgr');
  const header = { format: 'void-gladiator-replay', version: 3, player, sittings: sittings.length };
  writeFileSync(file, `${JSON.stringify(header)}\n${sittings.join('')}`);
  return file;
}

/** Runs the `export` command on a replay, and returns the page's path. `options` are `runPiped`'s. */
export async function exportPage(sandbox, replay, options) {
  const file = join(sandbox.tempFolder, 'run.html');
  const { exitCode, stderr } = await sandbox.runPiped(['export', replay, '--out', file], options);
  expect(exitCode, stderr).toBe(0);
  return file;
}

/** The options of a profile that opens a file from disk, with the network off. */
export const fromDisk = (file) => ({ siteUrl: pathToFileURL(file).href, offline: true });

/** Opens an exported page. The test fails if it requests anything but its own file and its blobs. */
export async function openExportedPage(web, file, options = {}) {
  const profile = await web.newProfile({ ...options, ...fromDisk(file) });
  const requests = [];
  profile.context.on('request', (request) => requests.push(request.url()));
  onTestFinished(() =>
    expect(requests.filter((url) => !url.startsWith('blob:'))).toEqual([profile.url]),
  );
  const game = await profile.openTab();
  const { page } = game;
  const bar = page.getByRole('slider', { name: 'Position in the replay' });
  const button = (name) => page.getByRole('button', { name: new RegExp(`\\b${name}$`) });
  const position = async () => Number(await bar.getAttribute('aria-valuenow'));
  const click = (name) => game.activate(button(name));

  return {
    ...game,
    bar,
    button,
    click,
    position,
    expectPosition: () => expectSoon(position),
    readCard: () => page.getByRole('region', { name: 'Replay', exact: true }).textContent(),
    /** Starts the replay, and pauses it at its first frame. */
    async playAndPause() {
      await click('Play');
      await click('Pause');
      await button('Step back').waitFor();
      await bar.press('Home');
      await expectSoon(position).toBe(0);
    },
  };
}

/** Exports a fixture as a page from a browser's game that is at its title, and checks that the page plays. */
export async function expectBrowserToExportPage(web, { tempFolder }, game) {
  const replay = join(ROOT, 'packages/replay/fixtures/v2-continued.vgr');
  await game.page.locator('input[type=file]').setInputFiles(replay);
  await game.choose('action:export');
  const { name, path } = await receiveDownload(game, () => game.choose('html'));
  await game.page.close();
  copyFileSync(path, join(tempFolder, name));
  const exported = await openExportedPage(web, join(tempFolder, name));
  await exported.click('Play');
  await exported.expectPosition().toBeGreaterThan(5);
}
