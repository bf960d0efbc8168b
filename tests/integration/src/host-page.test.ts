import { describe, expect } from 'vitest';
import { LOOPBACK, test } from './testing/sandbox.ts';

async function host(sandbox, args = [], env = {}) {
  const game = sandbox.launch(['host', '--bind', LOOPBACK, '--port', '0', ...args], { env });
  const [address] = await game.waitForText(/127\.0\.0\.1:\d+/);
  return `http://${address}/`;
}

describe.concurrent("a host's page", () => {
  test('is the site, with no word of the lobby and no source map', async ({ sandbox }) => {
    const url = await host(sandbox, ['--name', 'Zyxwv', '--code', 'QQQQQ']);
    const page = await (await fetch(url)).text();
    expect(page).toContain('<html data-coop-host');
    expect(page).not.toMatch(/Zyxwv|QQQQQ/);
    const script = new URL(/href="([^"]*game-[^"]*\.js)"/.exec(page)[1], url);
    expect((await fetch(script)).headers.get('content-encoding')).toBe('gzip');
    expect((await fetch(`${script}.map`)).status).toBe(404);
  });

  test.for([
    ['--no-page', ['--no-page'], {}],
    ['VOID_GLADIATOR_NO_PAGE', [], { VOID_GLADIATOR_NO_PAGE: '1' }],
  ])('is turned off by %s', async ([, args, env], { sandbox }) => {
    await expect(fetch(await host(sandbox, args, env))).rejects.toThrow('fetch failed');
  });
});
