// Host and guest sessions on an in-memory network, for this package's own tests.
import { PROTOCOL_VERSION } from '@void-gladiator/protocol/wire';
import { createGuestSession } from '../guest/guest-session.ts';
import { createHostSession } from '../host/host-session.ts';
import { createManualClock } from '@void-gladiator/shared/testing';
import { createMemoryNetwork } from './memory-network.ts';
import { createSampleOptions, createSampleView } from './sample-match.ts';

export const HOST_OPTIONS = {
  player: { name: 'Host', gladiator: 'sword' },
  difficulty: 'normal',
  gladiatorIds: ['sword', 'net'],
  rulesId: 'rules-1',
  code: 'CDF34',
};

export const GUEST_OPTIONS = {
  address: 'arena',
  code: HOST_OPTIONS.code,
  player: { name: 'Guest', gladiator: 'net' },
  spectate: false,
  rulesId: HOST_OPTIONS.rulesId,
  onRejoinToken() {},
  canShowMatch: ({ difficulty }) => difficulty === HOST_OPTIONS.difficulty,
};

export const JOIN_MESSAGE = {
  type: 'join',
  protocolVersion: PROTOCOL_VERSION,
  rulesId: GUEST_OPTIONS.rulesId,
  code: GUEST_OPTIONS.code,
  entrant: GUEST_OPTIONS.player,
  spectate: false,
};

export const HEARTBEAT_MESSAGE = { type: 'beat' };

/** Returns the guest options that give the player this name. */
export const withName = (name) => ({ player: { name, gladiator: 'net' } });

/** Returns the guest options that send this token to the host. */
export const withToken = (claimed) => ({ findRejoinTokens: () => ({ claimed, others: [] }) });

/** Returns a `freshId` function whose ids have the form of a UUID, and count up from 1. */
export function createIdCounter() {
  let count = 0;
  return () => `00000000-0000-4000-8000-${String(++count).padStart(12, '0')}`;
}

/** Wraps a transport that has no session, so that the test decides exactly what is sent. */
function createScriptedPeer(transport, network) {
  const receivedMessages = () =>
    transport.received
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return {
    transport,
    receivedMessages,
    /** Sends a string unchanged, and any other value as a line of JSON. */
    send(...messages) {
      for (const message of messages)
        transport.write(typeof message === 'string' ? message : `${JSON.stringify(message)}\n`);
      network.deliver();
    },
    disconnectReason: () => receivedMessages().find(({ type }) => type === 'goodbye')?.why,
  };
}

function createEnvironment() {
  const network = createMemoryNetwork();
  const clock = createManualClock();
  function waitSeconds(seconds) {
    for (let ms = 0; ms < seconds * 1000; ms += 100) {
      clock.advance(100);
      network.deliver();
    }
  }
  function startGuest(transport, { rejoinToken, ...options }) {
    const guest = { transport, views: [], rejoinToken: undefined };
    const onRejoinToken = (token) => (guest.rejoinToken = token);
    const session = createGuestSession(
      transport,
      { ...GUEST_OPTIONS, ...withToken(rejoinToken), onRejoinToken, ...options },
      clock,
    );
    session.onView((view) => guest.views.push(view));
    return Object.assign(guest, session);
  }
  return { network, clock, waitSeconds, startGuest };
}

/** Creates a real host session, which real or scripted guests can join. */
export function createTestGame() {
  const { network, clock, waitSeconds, startGuest } = createEnvironment();
  const host = createHostSession(HOST_OPTIONS, { clock, freshId: createIdCounter() });
  let tick = 0;

  function connect(maxChunkLength = Infinity) {
    const [transport, hostTransport] = network.createTransportPair();
    transport.maxChunkLength = hostTransport.maxChunkLength = maxChunkLength;
    host.accept(hostTransport);
    return { transport, hostTransport };
  }

  /** Publishes one View a tick, at 30 ticks a second, and returns the last View. */
  function playTicks(ticks = 1) {
    for (let i = 0; i < ticks; i++) {
      host.publish(createSampleView(++tick, host.lobby().seats.length));
      clock.advance(1000 / 30);
      network.deliver();
    }
    return createSampleView(tick, host.lobby().seats.length);
  }

  return {
    host,
    clock,
    waitSeconds,
    playTicks,
    deliver: network.deliver,
    join({ maxChunkLength, ...options } = {}) {
      const { transport, hostTransport } = connect(maxChunkLength);
      const guest = Object.assign(startGuest(transport, options), { hostTransport });
      network.deliver();
      return guest;
    },
    connectScriptedGuest: () => createScriptedPeer(connect().transport, network),
    startMatch() {
      tick = 0;
      host.startMatch(createSampleOptions(host.lobby()));
      return playTicks();
    },
    playerNames: () => host.lobby().seats.map(({ name }) => name),
    takeCommands() {
      network.deliver();
      return host.takeCommands();
    },
  };
}

/** Creates a real guest session, connected to a host whose messages the test writes. */
export function createGuestWithScriptedHost() {
  const { network, clock, waitSeconds, startGuest } = createEnvironment();
  const [transport, hostTransport] = network.createTransportPair();
  const guest = startGuest(transport, {});
  return { guest, host: createScriptedPeer(hostTransport, network), clock, waitSeconds };
}
