// A host and its guests over an in-memory network, for this package's own tests.
import { PROTOCOL_VERSION } from '@void-gladiator/protocol/wire';
import { createGuestSession } from '../guest/guest-session.ts';
import { createHostSession } from '../host/host-session.ts';
import { createManualClock } from './manual-clock.ts';
import { createMemoryNetwork } from './memory-network.ts';
import { optionsFor, viewAt } from './sample-match.ts';

export const HOST = {
  entrant: { name: 'Host', gladiator: 'sword' },
  difficulty: 'normal',
  gladiators: ['sword', 'net'],
  rulesId: 'rules-1',
  code: 'CDF34',
};

export const GUEST = {
  address: 'arena',
  code: HOST.code,
  entrant: { name: 'Guest', gladiator: 'net' },
  spectate: false,
  rulesId: HOST.rulesId,
  onToken() {},
  knows: ({ difficulty }) => difficulty === HOST.difficulty,
};

export const JOIN = { type: 'join', protocolVersion: PROTOCOL_VERSION, ...GUEST };

export const BEAT = { type: 'beat' };

export const named = (name) => ({ entrant: { name, gladiator: 'net' } });

/** An end of a link with no session behind it: the test says what it sends. */
function scripted(end, network) {
  const heard = () =>
    end.received
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return {
    end,
    heard,
    /** Strings go as they are; anything else as a line of JSON. */
    say(...messages) {
      for (const each of messages)
        end.write(typeof each === 'string' ? each : `${JSON.stringify(each)}\n`);
      network.deliver();
    },
    farewell: () => heard().find(({ type }) => type === 'goodbye')?.why,
  };
}

function createWorld() {
  const network = createMemoryNetwork();
  const clock = createManualClock();
  function wait(seconds) {
    for (let ms = 0; ms < seconds * 1000; ms += 100) {
      clock.advance(100);
      network.deliver();
    }
  }
  function guestOn(end, options) {
    const guest = { end, views: [], token: undefined };
    const onToken = (token) => (guest.token = token);
    const session = createGuestSession(end, { ...GUEST, onToken, clock, ...options });
    session.onView((view) => guest.views.push(view));
    return Object.assign(guest, session);
  }
  return { network, clock, wait, guestOn };
}

export function createParty() {
  const { network, clock, wait, guestOn } = createWorld();
  const host = createHostSession({ ...HOST, clock });
  let tick = 0;

  function connect(readLength = Infinity) {
    const [end, hostEnd] = network.connect();
    end.readLength = hostEnd.readLength = readLength;
    host.accept(hostEnd);
    return { end, hostEnd };
  }

  /** Publishes the next Views, a thirtieth of a second apart, and returns the last. */
  function play(ticks = 1) {
    for (let i = 0; i < ticks; i++) {
      host.publish(viewAt(++tick, host.lobby().seats.length));
      clock.advance(1000 / 30);
      network.deliver();
    }
    return viewAt(tick, host.lobby().seats.length);
  }

  return {
    host,
    clock,
    wait,
    play,
    deliver: network.deliver,
    join({ readLength, ...options } = {}) {
      const { end, hostEnd } = connect(readLength);
      const guest = Object.assign(guestOn(end, options), { hostEnd });
      network.deliver();
      return guest;
    },
    scriptedGuest: () => scripted(connect().end, network),
    start() {
      tick = 0;
      host.startMatch(optionsFor(host.lobby()));
      return play();
    },
    names: () => host.lobby().seats.map(({ name }) => name),
    commands() {
      network.deliver();
      return host.takeCommands();
    },
  };
}

export function createScriptedHost() {
  const { network, clock, wait, guestOn } = createWorld();
  const [end, hostEnd] = network.connect();
  return { guest: guestOn(end, {}), host: scripted(hostEnd, network), clock, wait };
}
