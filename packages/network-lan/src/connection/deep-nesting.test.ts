import { createViewEncoder } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import {
  createSampleOptions,
  createSampleView,
  createSampleEnding,
} from '../testing/sample-match.ts';
import {
  createGuestWithScriptedHost,
  createTestGame,
  JOIN_MESSAGE,
} from '../testing/session-fixtures.ts';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

/** Returns a line for each value in the message, with `deep` in place of that value. */
function replaceEachValue(message, deep) {
  const lines = [];
  for (let target = 0; ; target++) {
    let index = 0;
    const line = JSON.stringify(message, (_, value) => (index++ === target ? '<deep>' : value));
    if (!line.includes('<deep>')) return lines;
    lines.push(`${line.replace('"<deep>"', deep)}\n`);
  }
}

const SEAT = { name: 'A', gladiator: 'net', ready: true, present: true };
const LOBBY = { difficulty: 'normal', seats: [SEAT, SEAT], spectators: 0 };
const encoder = createViewEncoder();
const { summary, tallies } = createSampleEnding(LOBBY);
const FROM_HOST = [
  { type: 'welcome', token: 'token' },
  { type: 'lobby', lobby: LOBBY, seat: 1 },
  { type: 'start_match', options: createSampleOptions(LOBBY) },
  { type: 'state_snapshot', view: encoder.snapshot(createSampleView(1, 2)) },
  { type: 'state_delta', view: encoder.delta(createSampleView(2, 2)) },
  { type: 'match_end', summary, tallies, replayBytes: 3 },
  { type: 'replay_part', data: 'AAAA' },
];

test.each(FROM_HOST)('a guest leaves a host whose $type is deeply nested anywhere', (message) => {
  for (const line of replaceEachValue(message, nested(10_000))) {
    const { guest, host } = createGuestWithScriptedHost();
    host.send({ type: 'beat' }, ...FROM_HOST.slice(0, FROM_HOST.indexOf(message)), line);
    expect(guest.state().reason).toMatch(/cannot read/);
  }
});

test('a guest takes a missed match only as its first news, and only if it is whole', () => {
  const [, lobby, { options }, { view }, , ending] = FROM_HOST;
  const missed = { ...ending, type: 'missed_match', options, view, seat: 1 };
  function receive(...messages) {
    const { guest, host } = createGuestWithScriptedHost();
    host.send({ type: 'beat' }, ...messages);
    return guest;
  }
  expect(receive(missed, lobby).result()).toMatchObject({ seat: 1, tallies });
  const faults = [
    [lobby, missed],
    [{ ...missed, seat: 2 }],
    [{ ...missed, tallies: [] }],
    ...[...replaceEachValue(missed, nested(10_000))].map((line) => [line]),
  ];
  for (const messages of faults) expect(receive(...messages).state().reason).toMatch(/cannot read/);
});

test.each([
  JOIN_MESSAGE,
  { type: 'choose', entrant: JOIN_MESSAGE.entrant, ready: true },
  { type: 'input_batch', actions: [{ type: 'aim_at', x: 1, y: 1 }] },
  { type: 'seen', views: 0 },
])('a host drops a guest whose $type is deeply nested anywhere', (message) => {
  // A deeper value would be over the limit on a guest's line.
  for (const line of replaceEachValue(message, nested(1900))) {
    const guest = createTestGame().connectScriptedGuest();
    guest.send(...(message.type === 'join' ? [] : [JOIN_MESSAGE]), line);
    expect(guest.disconnectReason()).toBe('malformed');
  }
});
