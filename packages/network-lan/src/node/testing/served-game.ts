// A host on loopback with a site of its own, and clients that send exactly what a test gives them.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { WEB_SOCKET_PATH } from '@void-gladiator/protocol';
import { createManualClock } from '@void-gladiator/shared/testing';
import { onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { hostGame } from '../../host/host-game.ts';
import { HOST_OPTIONS, JOIN_MESSAGE } from '../../testing/session-fixtures.ts';
import { createTcpNetwork } from '../tcp-network.ts';

export const LOOPBACK = '127.0.0.1';

export const PAGE = 'the page';
/** The site never finishes its answer to this path. */
export const ENDLESS_PATH = '/endless';

export const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 2 });

export const toLine = (message) => `${JSON.stringify(message)}\n`;

export function createSite() {
  const site = {
    requests: [],
    isClosed: false,
    state: () => 'ready',
    handleRequest({ url }, response) {
      site.requests.push(url);
      if (url === ENDLESS_PATH) response.write(PAGE);
      else response.end(PAGE);
    },
    close: () => (site.isClosed = true),
  };
  return site;
}

function createClient() {
  const client = {
    received: '',
    isClosed: false,
    waitFor: (text) => waitUntil(() => client.received.includes(text)),
    /** Resolves with all that was received. */
    waitForClose: () => waitUntil(() => client.isClosed).then(() => client.received),
  };
  return client;
}

export async function openSocket(port, bytes = '') {
  const client = createClient();
  const socket = connect({ port, host: LOOPBACK, noDelay: true });
  onTestFinished(() => void socket.destroy());
  socket.on('data', (chunk) => (client.received += chunk.toString('latin1')));
  socket.on('error', () => undefined).on('close', () => (client.isClosed = true));
  await once(socket, 'connect');
  socket.write(bytes);
  return Object.assign(client, { socket });
}

export async function openWebSocket(port, text) {
  const client = createClient();
  const origin = `http://${LOOPBACK}:${port}`;
  const webSocket = new WebSocket(origin + WEB_SOCKET_PATH, { origin });
  onTestFinished(() => webSocket.terminate());
  webSocket.on('message', (data) => (client.received += data));
  webSocket.on('close', (closeCode) => Object.assign(client, { isClosed: true, closeCode }));
  await once(webSocket, 'open');
  if (text !== undefined) webSocket.send(text);
  return Object.assign(client, { webSocket });
}

/** Nothing times out until the test advances `clock`. */
export async function hostWithSite(options = {}, site = createSite()) {
  const clock = createManualClock();
  const game = await hostGame(
    { ...HOST_OPTIONS, port: 0, bind: LOOPBACK, ...options },
    {
      network: site ? createTcpNetwork(async () => site) : createTcpNetwork(),
      clock,
      freshId: randomUUID,
    },
  );
  onTestFinished(game.session.close);

  const clients = {
    openSocket: (bytes) => openSocket(game.port, bytes),
    openWebSocket: (text) => openWebSocket(game.port, text),
  };
  return {
    ...game,
    ...clients,
    clock,
    site,
    /** Sends the bytes on a new connection, and resolves with the whole answer. */
    request: async (bytes) => (await clients.openSocket(bytes)).waitForClose(),
    /** `open` is the name of either kind of client. Resolves once the guest is in the lobby. */
    async join(open) {
      const guest = await clients[open](toLine(JOIN_MESSAGE));
      await guest.waitFor('"lobby"');
      return guest;
    },
  };
}
