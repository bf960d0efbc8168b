import { createViewEncoder } from '@void-gladiator/protocol';
import { describe, expect, it } from 'vitest';
import { LAN_LIMITS } from '../limits.ts';
import { HEARTBEAT_MESSAGE, createGuestWithScriptedHost } from '../testing/session-fixtures.ts';
import {
  createSampleOptions,
  createSampleEnding,
  createSampleView,
  SAMPLE_MOVEMENT,
} from '../testing/sample-match.ts';

const SEAT = { name: 'A', gladiator: 'net', ready: true, present: true };
const LOBBY = { difficulty: 'normal', seats: [SEAT, SEAT], spectators: 0 };
const START = { type: 'start_match', options: createSampleOptions(LOBBY) };
const lobby = (changes = {}, seat = 1) => ({
  type: 'lobby',
  lobby: { ...LOBBY, ...changes },
  seat,
});
const snapshot = (players = 2) => ({
  type: 'state_snapshot',
  view: createViewEncoder().snapshot(createSampleView(1, players)),
});
const acked = (movement) => ({ ...snapshot(), ack: { inputs: 0, movement } });

function startMatch() {
  const fixture = createGuestWithScriptedHost();
  fixture.host.send(lobby(), START, snapshot());
  expect(fixture.guest.state().stage).toBe('match');
  return fixture;
}

describe('a join that fails says why', () => {
  it.each([
    ['ECONNREFUSED', /No game is being hosted at arena\. Check/],
    ['ENOTFOUND', /No machine was found.*spelling/],
    ['EAI_AGAIN', /No machine was found.*spelling/],
    ['EHOSTUNREACH', /arena cannot be reached.*network.*macOS.*Local Network/],
    ['ENETUNREACH', /arena cannot be reached.*network/],
    ['ETIMEDOUT', /No answer from arena.*firewall/],
    ['ECONNRESET', /hung up without a word/],
    ['EMFILE', /Could not connect to arena \(EMFILE\)/],
  ])('%s', (errorCode, reason) => {
    const { guest, clock } = createGuestWithScriptedHost();
    guest.transport.fail(errorCode);
    expect(guest.state().reason).toMatch(reason);
    expect(clock.pendingTimerCount()).toBe(0);
  });

  it('no answer', () => {
    const { guest, waitSeconds } = createGuestWithScriptedHost();
    waitSeconds(LAN_LIMITS.maxSilenceSeconds + 1);
    expect(guest.state().reason).toMatch(/No answer from arena/);
  });

  it.each(['HTTP/1.1 400 Bad Request\r\n', '{"error":"unknown"}\n'])('the answer %j', (text) => {
    const { guest, host } = createGuestWithScriptedHost();
    host.send(text);
    expect(guest.state().reason).toMatch(/not a Void Gladiator game/);
  });

  it('a host that sends heartbeats but never admits the guest', () => {
    const { guest, host, waitSeconds } = createGuestWithScriptedHost();
    for (let second = 0; second < LAN_LIMITS.admissionTimeoutSeconds; second++) {
      expect(guest.state().stage).toBe('joining');
      waitSeconds(1);
      host.send(HEARTBEAT_MESSAGE);
    }
    expect(guest.state().reason).toMatch(/Try again/);
  });
});

describe('a guest', () => {
  it('who joins during a match does not see the lobby first', () => {
    const { guest, host } = createGuestWithScriptedHost();
    host.send(START, lobby());
    expect(guest.state().stage).toBe('joining');
    host.send(snapshot());
    expect(guest.state().stage).toBe('match');
  });

  it('is told when the host dies', () => {
    const { guest, host } = startMatch();
    host.send('{"type":"state_del');
    host.transport.close();
    host.send();
    expect(guest.state().reason).toMatch(/host has gone/);
  });

  it('is told when the host goes silent', () => {
    const { guest, waitSeconds } = startMatch();
    waitSeconds(LAN_LIMITS.maxSilenceSeconds);
    expect(guest.state().stage).toBe('match');
    waitSeconds(1);
    expect(guest.state().reason).toMatch(/gone silent/);
  });
});

describe('a guest leaves a host that breaks the protocol', () => {
  const unreadable = /cannot read/;
  const { summary, tallies } = createSampleEnding({ seats: [SEAT, SEAT] });
  const MATCH_END = { type: 'match_end', summary, tallies, replayBytes: 0 };
  const escapeInView = JSON.stringify(snapshot()).replace('Nova', '\\u001b[2J');
  it.each([
    ['text that is not JSON', '\x1b[2J\n', unreadable],
    ['an unknown message', { type: 'shrug' }, unreadable],
    ['a goodbye with an unknown reason', { type: 'goodbye', why: '\x1b[2J' }, unreadable],
    ['an escape in a name', lobby({ seats: [SEAT, { ...SEAT, name: '\x1b[2J' }] }), unreadable],
    ['an escape in a View', `${escapeInView}\n`, unreadable],
    [
      'an escape in the summary',
      { ...MATCH_END, summary: { ...summary, killedBy: '\x1b[2J' } },
      unreadable,
    ],
    ['a tally too few', { ...MATCH_END, tallies: tallies.slice(1) }, unreadable],
    [
      'a part of a replay that was not announced',
      { type: 'replay_part', data: 'AAAA' },
      unreadable,
    ],
    ['a token that is a path', { type: 'welcome', token: '../x' }, unreadable],
    [
      'a difficulty named after a property of Object',
      lobby({ difficulty: 'constructor' }),
      unreadable,
    ],
    ['five seats', lobby({ seats: Array(5).fill(SEAT) }), unreadable],
    ['a seat that is not there', lobby({}, 2), unreadable],
    ["a View without the guest's gladiator", snapshot(1), unreadable],
    ['a damaged delta', { type: 'state_delta', view: [[], 'x'] }, unreadable],
    ['a first movement state with fields missing', acked({ x: 1 }), unreadable],
    ['a position out of range', acked({ ...SAMPLE_MOVEMENT, x: 1e9 }), unreadable],
    ['an unknown held key', acked({ ...SAMPLE_MOVEMENT, held: ['north'] }), unreadable],
    ['a second start', START, unreadable],
    ['an endless line', 'x'.repeat(LAN_LIMITS.fromHost.maxLineLength + 1), /too long/],
    ['too many messages', '{"type":"beat"}\n'.repeat(1300), /too much at once/],
  ])('%s', (_, message, reason) => {
    const { guest, host, clock } = startMatch();
    host.send(message);
    expect(guest.state().reason).toMatch(reason);
    expect(guest.views).toHaveLength(1);
    expect(clock.pendingTimerCount()).toBe(0);
  });

  it.each([
    ['a View before the match', [lobby(), snapshot()]],
    ['an unknown difficulty', [{ ...START, options: { ...START.options, difficulty: 'odd' } }]],
    ['a View before the lobby', [START, snapshot()]],
    ['a delta before a snapshot', [lobby(), START, { type: 'state_delta', view: [[]] }]],
  ])('%s', (_, messages) => {
    const { guest, host } = createGuestWithScriptedHost();
    host.send(...messages);
    expect(guest.state().reason).toMatch(unreadable);
    expect(guest.views).toEqual([]);
  });
});
