import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { tempFolder } from '../testing/temp-folder.ts';
import { createHostSite } from './host-site.ts';

const SITE_FILES = {
  'web/index.html': '<html lang="en">game',
  'web/assets/game-1.js': 'script',
  'secret.txt': 'outside the site',
};

async function serve(build = null, files = SITE_FILES) {
  const folder = tempFolder();
  mkdirSync(join(folder, 'web/assets'), { recursive: true });
  for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);
  const site = createHostSite(join(folder, 'web'), build);
  const server = createServer(site.handleRequest).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const open = async (path) =>
    (await once(get({ host: '127.0.0.1', port: server.address().port, path }), 'response'))[0];
  async function request(path) {
    const response = await open(path);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { site, server, open, request };
}

it("the page is marked as a host's and never cached, and its scripts are cached for good", async () => {
  const { request } = await serve();
  const safe = {
    'x-content-type-options': 'nosniff',
    'content-security-policy': "frame-ancestors 'none'",
  };
  for (const path of ['/', '/index.html', '/?from=chat'])
    expect(await request(path)).toMatchObject({
      body: '<html data-coop-host lang="en">game',
      headers: { ...safe, 'cache-control': 'no-store' },
    });
  expect(await request('/assets/game-1.js')).toMatchObject({
    body: 'script',
    headers: { ...safe, 'cache-control': expect.stringContaining('immutable') },
  });
});

it('nothing outside the site is served, and no folder is listed', async () => {
  const { request } = await serve();
  for (const path of ['/../secret.txt', '/%2e%2e/secret.txt', '/..%2fsecret.txt', '/assets/'])
    expect(await request(path), path).toMatchObject({ status: 404, body: '' });
});

it('an abandoned download closes its file', async () => {
  const { server, open } = await serve(null, {
    ...SITE_FILES,
    'web/assets/large.js': Buffer.alloc(20_000_000),
  });
  let file;
  server.prependListener('request', (_, response) => response.on('pipe', (from) => (file = from)));
  (await open('/assets/large.js')).destroy();
  await vi.waitUntil(() => file.closed, { timeout: 30_000 });
  expect(file.readableEnded).toBe(false);
});

it('during a build, a page that reloads itself is served in place of the stale one', async () => {
  let state = 'building';
  const { request, site } = await serve({ state: () => state });
  const [, script] = /<script>(.*)<\/script>/.exec((await request('/')).body);
  const reload = vi.fn();
  runInNewContext(script, { setTimeout: (call) => call(), location: { reload } });
  expect(reload).toHaveBeenCalledOnce();
  state = 'ready';
  expect([site.state(), (await request('/')).status]).toEqual(['ready', 200]);
});

it('with no site, a browser is told to join from a terminal', async () => {
  const { request, site } = await serve(null, {});
  expect(site.state()).toBe('failed');
  expect((await request('/')).body).toContain('join from a terminal');
});
