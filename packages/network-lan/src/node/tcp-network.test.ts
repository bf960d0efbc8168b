import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { quantizeView } from '@void-gladiator/protocol';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { describeListenError } from '../host/listen-error-messages.ts';
import { hostGame, joinGame, HostingError } from '../index.ts';
import { createManualClock } from '@void-gladiator/shared/testing';
import {
  GUEST_OPTIONS,
  HOST_OPTIONS,
  JOIN_MESSAGE,
  withToken,
} from '../testing/session-fixtures.ts';
import {
  createSampleOptions,
  createSampleEnding,
  createSampleView,
} from '../testing/sample-match.ts';
import { listReachableAddresses, tcpNetwork } from './tcp-network.ts';
import { startRelay } from './testing/relay.ts';

const LOOPBACK = '127.0.0.1';
const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });

/** The clock is never advanced, so that nothing times out on a busy machine. */
const createPlatform = () => ({
  network: tcpNetwork,
  clock: createManualClock(),
  freshId: randomUUID,
});

async function host(options = {}) {
  const game = await hostGame(
    { ...HOST_OPTIONS, port: 0, bind: LOOPBACK, ...options },
    createPlatform(),
  );
  onTestFinished(game.session.close);
  return { ...game, address: game.invitation.addresses[0].address };
}

async function join(address, options = {}) {
  const guest = { views: [], rejoinToken: undefined };
  const onRejoinToken = (token) => (guest.rejoinToken = token);
  const session = joinGame(
    { ...GUEST_OPTIONS, address, onRejoinToken, ...options },
    createPlatform(),
  );
  session.onView((view) => guest.views.push(view));
  onTestFinished(session.close);
  await waitUntil(() => session.state().stage !== 'joining');
  return Object.assign(guest, session);
}

async function startTestRelay(port, options = {}) {
  const relay = await startRelay({ port, ...options });
  onTestFinished(relay.close);
  return relay;
}

describe('over TCP', () => {
  it("a direct guest and a delayed guest each see the host's View at every tick", async () => {
    const { session, address, port } = await host();
    const relay = await startTestRelay(port, { delayMs: 50, jitterMs: 20 });
    const guests = [await join(address), await join(relay.address)];
    session.startMatch(createSampleOptions(session.lobby()));
    const views = Array.from({ length: 50 }, (_, i) => createSampleView(i + 1, 3));
    for (const view of views) {
      session.publish(view);
      await waitUntil(() => guests[0].views.length === view.tick);
    }
    session.endMatch(createSampleEnding(session.lobby()));
    await waitUntil(() => guests.every((guest) => guest.result()));
    for (const guest of guests) expect(guest.views).toEqual(views.map(quantizeView));
    expect(relay.bytes.toGuest).toBeGreaterThan(relay.bytes.toHost);
  });

  it('a guest whose connection is cut rejoins, and moves their gladiator again', async () => {
    const { session, address, port } = await host();
    const relay = await startTestRelay(port);
    const guest = await join(relay.address);
    session.startMatch(createSampleOptions(session.lobby()));
    session.publish(createSampleView(1, 2));
    relay.close();
    await waitUntil(() => guest.state().stage === 'closed' && !session.lobby().seats[1].present);
    expect(guest.state().reason).toMatch(/host has gone/);

    (await join(address, withToken(guest.rejoinToken))).send([{ type: 'dash' }]);
    const commands = [];
    await waitUntil(() => commands.push(...session.takeCommands()) === 3);
    expect(commands).toEqual([
      { type: 'presence', present: false, player: 1 },
      { type: 'presence', present: true, player: 1 },
      { type: 'dash', player: 1 },
    ]);
  });

  it('a proof made at another name of the host gets the seat, but not one passed on by a stranger', async () => {
    const { session, address, port } = await host();
    const guest = await join(address);
    const others = [{ token: guest.rejoinToken, isHeldElsewhere: false }];
    const withProof = { findRejoinTokens: () => ({ others }) };
    session.startMatch(createSampleOptions(session.lobby()));
    session.publish(createSampleView(1, 2));
    guest.close();

    // The relay stands for another host, which sends all that it is given on to the real one.
    const stranger = await startTestRelay(port);
    expect((await join(stranger.address, withProof)).state().seat).toBeNull();
    expect((await join(`localhost:${port}`, withProof)).state().seat).toBe(1);
  });

  it('a guest who stops reading is sent only 60 of 5,000 Views', async () => {
    const { session, port } = await host();
    const socket = connect(port, LOOPBACK).setEncoding('utf8');
    socket.write(`${JSON.stringify(JOIN_MESSAGE)}\n`);
    await waitUntil(() => session.lobby().seats.length === 2);
    session.startMatch(createSampleOptions(session.lobby()));
    for (let tick = 1; tick <= 5000; tick++) session.publish(createSampleView(tick, 2));
    session.close();
    expect((await socket.toArray()).join('').match(/"state_/g)).toHaveLength(60);
  });

  it('a closed host tells its guests, and stops listening', async () => {
    const { session, address } = await host();
    const guest = await join(address);
    session.close();
    await waitUntil(() => guest.state().stage === 'closed');
    expect(guest.state().reason).toMatch(/host has closed the game/);
    expect((await join(address)).state().reason).toContain(`No game is being hosted at ${address}`);
  });

  it('a random code lets a guest in, and another does not', async () => {
    const { address, invitation } = await host({ code: undefined });
    const right = await join(address, { code: invitation.code.toLowerCase() });
    expect(right.state().stage).toBe('lobby');
    expect((await join(address, { code: 'OTHER' })).state().reason).toMatch(/code is wrong/);
  });

  it('a server that is not a game is reported as such', async () => {
    const server = createServer((socket) => socket.resume().end('220 ready\r\n'));
    await once(server.listen(0, LOOPBACK), 'listening');
    onTestFinished(() => void server.close());
    const guest = await join(`${LOOPBACK}:${server.address().port}`);
    expect(guest.state().reason).toMatch(/not a Void Gladiator game/);
  });

  it('a host from the release with protocol 2 can say that the versions differ', async () => {
    // That release refuses a first line in this way, before it checks anything else.
    const server = createServer((socket) =>
      socket.once('data', (line) => {
        const { type, protocolVersion } = JSON.parse(line);
        const differs =
          type === 'join' && Number.isInteger(protocolVersion) && protocolVersion !== 2;
        socket.end(`{"type":"goodbye","why":"${differs ? 'version' : 'closed'}"}\n`);
      }),
    );
    await once(server.listen(0, LOOPBACK), 'listening');
    onTestFinished(() => void server.close());
    const guest = await join(`${LOOPBACK}:${server.address().port}`);
    expect(guest.state().reason).toMatch(/another version of the game/);
  });

  it('a mistyped address is explained', async () => {
    expect((await join(`${LOOPBACK}:port`)).state().reason).toMatch(/not an address.*such as/);
  });
});

describe('hosting', () => {
  it('on a busy port says to choose another', async () => {
    const { port } = await host();
    const error = await host({ port }).catch((error) => error);
    expect(error).toBeInstanceOf(HostingError);
    expect(error.message).toMatch(/is in use.*--port/);
  });

  it.each([' ', 'X'.repeat(33), 'A\x1b'])('refuses the code %j', async (code) => {
    await expect(host({ code })).rejects.toThrow(/Choose a code of 1 to 32/);
  });

  it.each([
    ['EACCES', /may not listen on port 80\. Choose one above 1023/],
    ['EADDRNOTAVAIL', /"den" is not an address of this machine/],
    ['ENOTFOUND', /"den" is not an address of this machine/],
    ['EMFILE', /Could not listen on port 80 \(EMFILE\)/],
  ])('explains %s', (errorCode, message) => {
    expect(describeListenError(errorCode, 80, 'den\x1b')).toMatch(message);
  });

  it('on all interfaces invites guests to the external addresses, or else to loopback', () => {
    const lo = [{ address: LOOPBACK, family: 'IPv4', internal: true }];
    const eth0 = [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '192.168.1.20', family: 'IPv4', internal: false },
    ];
    const list = (bound, interfaces) =>
      listReachableAddresses(bound, interfaces).map((each) => `${each.host} ${each.interfaceName}`);
    expect(list('::', { lo, eth0 })).toEqual(['fe80::1 eth0', '192.168.1.20 eth0']);
    expect(list('0.0.0.0', { lo, eth0 })).toEqual(['192.168.1.20 eth0']);
    expect(list('0.0.0.0', { lo })).toEqual(['127.0.0.1 lo']);
    expect(list(LOOPBACK, { lo, eth0 })).toEqual(['127.0.0.1 lo']);
  });
});
