import { once } from 'node:events';
import { request } from 'node:http';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, inject } from 'vitest';
import { test } from './testing/index.ts';

/** Starts the server, and returns its terminal and the address that it printed. */
async function serve(sandbox, ...args) {
  const server = sandbox.launch(['web', ...args]);
  const url = await server.waitUntil(() =>
    server.screen.lines().find((line) => line.startsWith('http://')),
  );
  return { server, url: new URL(url.trim()) };
}

/** Unlike `fetch`, this sends the path as it is written. */
async function get({ hostname, port }, path, headers = {}) {
  const [response] = await once(request({ hostname, port, path, headers }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('web serves the page on loopback, until Ctrl-C', async ({ sandbox }) => {
  const { server, url } = await serve(sandbox, '--port', '0');
  expect(url.hostname).toBe('127.0.0.1');
  const page = await get(url, '/');
  expect(page.body).toContain('<title>Void Gladiator</title>');
  expect(page.body).not.toContain('data-coop-host');
  expect(page.headers['cache-control']).toBe('no-cache');
  const script = await fetch(new URL(/href="([^"]*game-[^"]*\.js)"/.exec(page.body)[1], url));
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(await script.text()).toContain('render_game_to_text');
  await expect(get({ hostname: '127.0.0.2', port: url.port }, '/')).rejects.toThrow();

  server.type('\x03');
  await server.waitForExit();
  await expect(get(url, '/')).rejects.toThrow();
});

test('web serves nothing outside its folder, and outlives bad requests', async ({ sandbox }) => {
  const { url } = await serve(sandbox, '--port', '0');
  const outside = basename(inject('bundle'));
  const paths = [`/../${outside}`, `/%2e%2e/${outside}`, `/..%2f${outside}`, inject('bundle')];
  for (const path of [...paths, '/assets/', '/%', '/%00', '/missing'])
    expect((await get(url, path)).status, path).toBe(404);
  expect((await get(url, '/', { range: 'bytes=9-1' })).status).toBe(200);
});

test('the default port is fixed, since a browser keeps its data by address', async ({
  sandbox,
}) => {
  expect((await sandbox.runPiped(['web', '--help'])).stdout).toContain('47880');
});

test('a port that is in use is a failure that names it', async ({ sandbox }) => {
  const { port } = await sandbox.listenOnFreePort();
  expect(await sandbox.runPiped(['web', '--port', String(port)])).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining(`port ${port} is in use`),
  });
});

test.for([
  ['--port', '65536'],
  ['--bind', ' '],
])('web %s "%s" is wrong usage', async (args, { sandbox }) => {
  expect(await sandbox.runPiped(['web', ...args])).toMatchObject({ exitCode: 2, stdout: '' });
});
