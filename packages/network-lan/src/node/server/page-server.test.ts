import { createRandom, randomBetween } from '@void-gladiator/shared';
import { describe, expect, it } from 'vitest';
import { SERVER_LIMITS } from '../../limits.ts';
import { encodeRequest, encodeUpgrade } from '../testing/http-bytes.ts';
import { ENDLESS_PATH, hostWithSite, PAGE, waitUntil } from '../testing/served-game.ts';

const GET = encodeRequest('GET /');
const statusOf = (response) => Number(response.split(' ')[1]);

describe('a request for a file', () => {
  it('is answered by the site, however its bytes are split', async () => {
    const { openSocket, request } = await hostWithSite();
    const client = await openSocket();
    for (const part of ['G', GET.slice(1, -1), '\n']) {
      client.socket.write(part);
      // The host has read that part by the time it has answered another request.
      await request(GET);
    }
    expect(await client.waitForClose()).toMatch(new RegExp(`^HTTP/1.1 200[^]*${PAGE}$`));
  });

  it.each([
    ['the start of TLS', '\x16\x03\x01', 400],
    ['no path', 'GET\r\n\r\n', 400],
    ['a broken header', 'GET / HTTP/1.1\r\nno colon\r\n\r\n', 400],
    ['no Host', encodeRequest('GET /', { Host: undefined }), 400],
    ['another method', encodeRequest('DELETE /'), 405],
    ['a body', encodeRequest('GET /', { 'Content-Length': '1000000000' }), 413],
    ['a chunked body', encodeRequest('GET /', { 'Transfer-Encoding': 'chunked' }), 413],
    ['a long header', encodeRequest('GET /', { Cookie: 'x'.repeat(8192) }), 431],
    ['a path that does not end', `GET /${'x'.repeat(8192)}`, 431],
  ])('with %s is refused at once', async (_name, bytes, status) => {
    const { request, site } = await hostWithSite();
    expect(statusOf(await request(bytes))).toBe(status);
    expect(site.requests).toEqual([]);
  });

  it('for a tunnel gets no answer', async () => {
    const { request, port } = await hostWithSite();
    expect(await request(encodeRequest(`CONNECT 127.0.0.1:${port}`))).toBe('');
  });

  it('is the only one that its connection carries', async () => {
    const { request, site } = await hostWithSite();
    await request(GET.repeat(100));
    expect(site.requests).toEqual(['/']);
  });

  it('is dropped if its answer is not read in time', async () => {
    const { openSocket, request, clock } = await hostWithSite();
    const client = await openSocket(encodeRequest(`GET ${ENDLESS_PATH}`));
    await client.waitFor(PAGE);
    clock.advance(SERVER_LIMITS.responding.timeoutSeconds * 1000 - 1);
    await request(GET);
    expect(client.isClosed).toBe(false);
    clock.advance(1);
    await client.waitForClose();
  });

  it('past the rate is refused for a second, while guests still get in', async () => {
    const { request, join, clock } = await hostWithSite();
    for (let i = 0; i < SERVER_LIMITS.maxRequestsPerSecond / 50; i++) {
      const responses = await Promise.all(Array.from({ length: 50 }, () => request(GET)));
      expect(new Set(responses.map(statusOf))).toEqual(new Set([200]));
    }
    expect(statusOf(await request(GET))).toBe(429);
    await join('openWebSocket');
    clock.advance(1000);
    expect(statusOf(await request(GET))).toBe(200);
  });

  it('with random damage never stops the host, or shows anything of the game', async () => {
    const { openSocket, join } = await hostWithSite({
      player: { name: 'Secret', gladiator: 'net' },
    });
    const random = createRandom('damaged requests');
    const below = (limit) => Math.floor(randomBetween(random, 0, limit));
    for (let round = 0; round < 100; round++) {
      const bytes = Buffer.from(round % 2 ? GET : `${encodeUpgrade()}and some frames`);
      for (let i = below(3); i >= 0; i--) bytes[below(bytes.length)] = below(256);
      const client = await openSocket(bytes);
      client.socket.end();
      expect(await client.waitForClose()).not.toMatch(/Secret|CDF34/);
    }
    expect((await join('openSocket')).received).toContain('Secret');
  });
});

describe('a request for the WebSocket', () => {
  async function requestUpgrade(...args) {
    const client = await (await hostWithSite()).openSocket(encodeUpgrade(...args));
    await waitUntil(() => client.received.includes('\r\n\r\n'));
    return client.received;
  }

  it.each([
    { Host: 'x.local:47800', Origin: 'http://x.local:47800' },
    { Host: 'localhost:9000', Origin: 'http://localhost:9000' },
    { Host: '[fd00::1]:47800', Origin: 'http://[fd00::1]:47800' },
    { Origin: 'https://lan.test', 'X-Forwarded-Proto': 'https' },
  ])('is accepted from the page at $Origin', async (headers) => {
    expect(statusOf(await requestUpgrade(headers))).toBe(101);
  });

  it.each([
    'http://other.test',
    'http://lan.test:81',
    'http://lan.test.other.test',
    'https://lan.test',
    'null',
    undefined,
  ])('to lan.test is refused from the origin %s', async (Origin) => {
    expect(statusOf(await requestUpgrade({ Origin }))).toBe(403);
  });

  it('is refused at another path', async () => {
    expect(statusOf(await requestUpgrade({}, '/'))).toBe(404);
  });

  it('is given no compression', async () => {
    const response = await requestUpgrade({ 'Sec-WebSocket-Extensions': 'permessage-deflate' });
    expect(statusOf(response)).toBe(101);
    expect(response).not.toContain('deflate');
  });
});
