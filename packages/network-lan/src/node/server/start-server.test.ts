import { createManualClock } from '@void-gladiator/shared/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SERVER_LIMITS } from '../../limits.ts';
import { JOIN_MESSAGE } from '../../testing/session-fixtures.ts';
import { encodeRequest, encodeUpgrade } from '../testing/http-bytes.ts';
import {
  createSite,
  ENDLESS_PATH,
  hostWithSite,
  LOOPBACK,
  openSocket,
  openWebSocket,
  PAGE,
  toLine,
  waitUntil,
} from '../testing/served-game.ts';
import { startServer } from './start-server.ts';

const GET = encodeRequest('GET /');
const times = (count, create) => Promise.all(Array.from({ length: count }, create));
const countOpen = (clients) => clients.filter(({ isClosed }) => !isClosed).length;

const UNFINISHED_OPENINGS = [
  ['silent connections', ''],
  ['unfinished requests', 'GET / HTTP/1.1\r\n'],
  ['unfinished messages', '{"type":'],
  ['silent WebSockets', encodeUpgrade()],
];

describe("a host's port", () => {
  it('lets in eight phones at once from one address, each with six connections and a WebSocket', async () => {
    const { openSocket, openWebSocket } = await hostWithSite();
    const [downloads, guests] = await Promise.all([
      times(8 * 6, () => openSocket()),
      times(8, () => openWebSocket()),
    ]);
    for (const { socket } of downloads) socket.write(encodeRequest(`GET ${ENDLESS_PATH}`));
    for (const { webSocket } of guests) webSocket.send(toLine({ ...JOIN_MESSAGE, spectate: true }));
    for (const download of downloads) await download.waitFor(PAGE);
    for (const guest of guests) await guest.waitFor('"lobby"');
    expect(countOpen([...downloads, ...guests])).toBe(8 * 7);
  });

  it.each([...UNFINISHED_OPENINGS, ['unread answers', encodeRequest(`GET ${ENDLESS_PATH}`)]])(
    'keeps only so many %s, and they keep nobody out',
    async (_name, bytes) => {
      const { openSocket, join, request } = await hostWithSite();
      const clients = [];
      while (clients.length < 100) clients.push(await openSocket(bytes));
      await waitUntil(() => countOpen(clients) === SERVER_LIMITS.opening.maxPerAddress);
      await join('openSocket');
      await join('openWebSocket');
      expect(await request(GET)).toContain(PAGE);
    },
  );

  it.each(UNFINISHED_OPENINGS)('closes %s after five seconds', async (_name, bytes) => {
    const { openSocket, request, clock } = await hostWithSite();
    const client = await openSocket(bytes);
    await request(GET);
    clock.advance(4999);
    await request(GET);
    expect(client.isClosed).toBe(false);
    clock.advance(1);
    await client.waitForClose();
  });

  it("counts both kinds of guest against the game's connections, until they close", async () => {
    const clock = createManualClock();
    const server = await startServer(
      { port: 0, bind: LOOPBACK, maxConnections: 2, clock },
      async () => createSite(),
    );
    onTestFinished(server.close);
    const guests = [];
    server.onConnection((transport) => {
      const guest = { isClosed: false };
      guests.push(guest);
      transport.onClose(() => (guest.isClosed = true));
    });
    const { socket } = await openSocket(server.port, '{\n');
    await openWebSocket(server.port, '{\n');
    await waitUntil(() => guests.length === 2);
    await (await openSocket(server.port, '{\n')).waitForClose();
    socket.end();
    await waitUntil(() => countOpen(guests) === 1);
    await openSocket(server.port, '{\n');
    await waitUntil(() => guests.length === 3);
  });

  it('with the page off, answers neither HTTP nor a WebSocket', async () => {
    const { request, join, invitation } = await hostWithSite({}, null);
    expect(invitation.pageState()).toBe('off');
    expect([await request(GET), await request(encodeUpgrade())]).toEqual(['', '']);
    await join('openSocket');
  });

  it('closes its site and every connection with the game, and leaves no timer', async () => {
    const { openSocket, session, site, clock, invitation } = await hostWithSite();
    expect(invitation.pageState()).toBe('ready');
    const clients = [await openSocket(), await openSocket(encodeRequest(`GET ${ENDLESS_PATH}`))];
    await clients[1].waitFor(PAGE);
    session.close();
    await waitUntil(() => countOpen(clients) === 0);
    expect([site.isClosed, clock.pendingTimerCount()]).toEqual([true, 0]);
  });

  it('that is in use closes the site again', async () => {
    const { port } = await hostWithSite();
    const site = createSite();
    await expect(hostWithSite({ port }, site)).rejects.toThrow('in use');
    expect(site.isClosed).toBe(true);
  });
});
