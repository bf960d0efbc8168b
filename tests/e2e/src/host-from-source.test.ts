import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { test } from './web/testing/browser-test.ts';

const SOURCES = ['apps', 'packages', 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'];

/** The copy has no `dist`, and shares this clone's libraries. */
function copyClone(folder) {
  const options = {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !path.includes('node_modules/.vite'),
  };
  for (const name of SOURCES) cpSync(join(ROOT, name), join(folder, name), options);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

test('a host in a fresh clone builds the page, which opens by itself with its join code', async ({
  sandbox,
  browser,
}) => {
  const cwd = copyClone(join(sandbox.tempFolder, 'clone'));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const main = [process.execPath, '--import', 'tsx', 'apps/cli-game/src/main.ts'];
  const host = sandbox.openTerminal([...main, 'host', '--bind', '127.0.0.1', '--port', '0'], {
    cwd,
  });
  const [address] = await host.waitForText(/127\.0\.0\.1:\d+/);

  await page.addInitScript(() => (window.firstFragment = location.hash));
  const first = await page.goto(`http://${address}/#join=CDF34`);
  expect(first.status()).toBe(503);
  await page.waitForSelector('html[data-coop-host]', { state: 'attached', timeout: 240_000 });
  expect(await page.evaluate(() => window.firstFragment)).toBe('#join=CDF34');
});
