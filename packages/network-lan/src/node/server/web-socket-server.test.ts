import { once } from 'node:events';
import { createServer } from 'node:http';
import { createManualClock } from '@void-gladiator/shared/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LAN_LIMITS, SERVER_LIMITS } from '../../limits.ts';
import { HEARTBEAT_MESSAGE, JOIN_MESSAGE } from '../../testing/session-fixtures.ts';
import { encodeFrame, encodeUpgrade, OPCODES } from '../testing/http-bytes.ts';
import {
  hostWithSite,
  LOOPBACK,
  openSocket,
  openWebSocket,
  toLine,
  waitUntil,
} from '../testing/served-game.ts';
import { createWebSocketServer } from './web-socket-server.ts';

const LIMITS = SERVER_LIMITS.webSocket;
const JOIN = toLine(JOIN_MESSAGE);
const BEAT = toLine(HEARTBEAT_MESSAGE);
const goodbye = (why) => toLine({ type: 'goodbye', why });

describe.each(['openSocket', 'openWebSocket'])('a guest by %s', (open) => {
  it('takes a seat, and frees it by closing', async () => {
    const { join, session } = await hostWithSite();
    const { socket, webSocket } = await join(open);
    expect(session.lobby().seats.map(({ name }) => name)).toEqual(['Host', 'Guest']);
    socket?.end();
    webSocket?.close();
    await waitUntil(() => session.lobby().seats.length === 1);
  });

  it('with a wrong code is told only that, and delays the next guest', async () => {
    const host = await hostWithSite();
    const guesser = await host[open](toLine({ ...JOIN_MESSAGE, code: 'WRONG' }));
    expect(await guesser.waitForClose()).toBe(goodbye('code'));
    const guest = await host[open](JOIN);
    await host.request('GET\r\n\r\n');
    expect(guest.received).toBe('');
    host.clock.advance(LAN_LIMITS.wrongCodeDelayMs);
    await guest.waitFor('"welcome"');
  });

  it.each([
    ['malformed', '{"type":\n'],
    ['oversized', `{${' '.repeat(LAN_LIMITS.fromGuest.maxLineLength)}`],
    ['flood', BEAT.repeat(LAN_LIMITS.fromGuest.maxBurstMessages + 1)],
  ])('is sent away for %s text', async (why, text) => {
    const guest = await (await hostWithSite())[open](text);
    expect(await guest.waitForClose()).toBe(goodbye(why));
  });

  it('from the release with protocol 2 is told that the versions differ', async () => {
    const guest = await (
      await hostWithSite()
    )[open](
      '{"type":"join","protocolVersion":2,"rulesId":"rules-1","code":"CDF34","entrant":{"name":"Net","gladiator":"net"},"spectate":false,"proofs":[]}\n',
    );
    expect(await guest.waitForClose()).toBe('{"type":"goodbye","why":"version"}\n');
  });
});

describe('a WebSocket', () => {
  it('may split a line between messages', async () => {
    const guest = await (await hostWithSite()).openWebSocket(JOIN.slice(0, 9));
    guest.webSocket.send(JOIN.slice(9));
    await guest.waitFor('"welcome"');
  });

  it('gets its goodbye, and then a normal close', async () => {
    const { join, session } = await hostWithSite();
    const guest = await join('openWebSocket');
    session.close();
    expect((await guest.waitForClose()).endsWith(goodbye('closed'))).toBe(true);
    expect(guest.closeCode).toBe(1000);
  });

  it('may send as many pings as the limit allows', async () => {
    const { webSocket } = await (await hostWithSite()).join('openWebSocket');
    for (let i = 0; i < LIMITS.maxLinelessFramesPerSecond; i++) {
      webSocket.ping();
      await once(webSocket, 'pong');
    }
    expect(webSocket.readyState).toBe(webSocket.OPEN);
  });

  const tooMany = (frame) => Array(LIMITS.maxLinelessFramesPerSecond + 1).fill(frame);
  const fragment = (opcode) => encodeFrame(opcode, '', { isFinal: false });

  it.each([
    ['a binary message', [encodeFrame(OPCODES.binary, BEAT)]],
    [
      'the start of an oversized message',
      [encodeFrame(OPCODES.text, ' '.repeat(LIMITS.maxMessageBytes + 1)).subarray(0, 8)],
    ],
    [
      'too many fragments',
      [fragment(OPCODES.text), ...Array(LIMITS.maxFragments).fill(fragment(OPCODES.continuation))],
    ],
    ['too many pings', tooMany(encodeFrame(OPCODES.ping))],
    ['too many pongs', tooMany(encodeFrame(OPCODES.pong))],
    ['too many empty messages', tooMany(encodeFrame(OPCODES.text))],
    ['bytes that are no frame', [Buffer.of(0xff, 0xff)]],
  ])('that sends %s is closed, and loses its seat', async (_name, frames) => {
    const { port, session } = await hostWithSite();
    const guest = await openSocket(port, encodeUpgrade());
    guest.socket.write(encodeFrame(OPCODES.text, JOIN));
    await guest.waitFor('"welcome"');
    guest.socket.write(Buffer.concat(frames));
    await guest.waitForClose();
    await waitUntil(() => session.lobby().seats.length === 1);
  });

  it('is refused while too many are open', async () => {
    const upgrade = await createWebSocketServer(createManualClock(), () => undefined);
    const server = createServer().on('upgrade', (request, socket) => upgrade(socket, request));
    await once(server.listen(0, LOOPBACK), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address();
    for (let i = 0; i < LIMITS.maxSockets; i++) await openWebSocket(port);
    await expect(openWebSocket(port)).rejects.toThrow('503');
  });

  it('cannot join with a binary message', async () => {
    const host = await hostWithSite();
    expect(await (await host.openWebSocket(Buffer.from(JOIN))).waitForClose()).toBe('');
  });
});
