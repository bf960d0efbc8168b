import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { test } from './testing/browser-test.ts';
import { INSECURE_HOST } from './testing/chromium.ts';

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

/** Runs in the page. Resolves with the messages that arrive, and then the close code. */
function joinWithOldVersion(url) {
  const socket = new WebSocket(url);
  const received = [];
  socket.onopen = () => socket.send('{"type":"join","protocolVersion":2}\n');
  socket.onmessage = ({ data }) => received.push(data);
  return new Promise((resolve) => (socket.onclose = ({ code }) => resolve([...received, code])));
}

test("a browser reads the host's goodbye before the close, but not from another origin", async ({
  sandbox,
  browser,
}) => {
  const host = sandbox.launch(['host', '--bind', '127.0.0.1', '--port', '0']);
  const [address, port] = await host.waitForText(/127\.0\.0\.1:(\d+)/);
  // This file has no content security policy, so only the host can refuse a connection.
  const page = await browser.newPage();
  await page.goto(`http://${INSECURE_HOST}:${port}/licences.txt`);
  const tryToJoin = (name) => page.evaluate(joinWithOldVersion, `ws://${name}/coop`);
  expect(await tryToJoin(`${INSECURE_HOST}:${port}`)).toEqual([
    '{"type":"goodbye","why":"version"}\n',
    1000,
  ]);
  expect(await tryToJoin(address)).toEqual([1006]);
});
