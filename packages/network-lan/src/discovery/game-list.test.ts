import { createManualClock } from '@void-gladiator/shared/testing';
import { expect, test } from 'vitest';
import { writeAnnouncement } from './announcement.ts';
import { createGameList } from './game-list.ts';
import { DISCOVERY_LIMITS } from './limits.ts';

const FIELDS = writeAnnouncement('Helm', { stage: 'lobby', freePlaces: 3 }, 'rules');

function openList() {
  const clock = createManualClock();
  const list = createGameList('rules', clock);
  const hear = (service = {}, fields = {}) =>
    list.onHeard({
      id: 'a',
      host: '10.0.0.2',
      port: 4000,
      fields: { ...FIELDS, ...fields },
      ...service,
    });
  return { clock, list, hear, addresses: () => list.games().map(({ address }) => address) };
}

test('a game keeps its place in the list when it changes, and when it is hosted again', () => {
  const { list, hear } = openList();
  hear();
  hear({ id: 'b', host: '10.0.0.1' });
  hear({ id: 'c' }, { free: '0', stage: 'match' });
  expect(list.games()).toEqual([
    { name: 'Helm', address: '10.0.0.2:4000', stage: 'match', freePlaces: 0 },
    { name: 'Helm', address: '10.0.0.1:4000', stage: 'lobby', freePlaces: 3 },
  ]);
});

test('a game that is heard at two addresses is listed at the first, until that falls silent', () => {
  const { clock, hear, addresses } = openList();
  hear();
  clock.advance(DISCOVERY_LIMITS.maxSilenceMs - 1);
  hear({ host: '10.0.1.2' });
  expect(addresses()).toEqual(['10.0.0.2:4000']);
  clock.advance(1);
  hear({ host: '10.0.1.2' });
  expect(addresses()).toEqual(['10.0.1.2:4000']);
});

test.each([{ protocol: '99', free: undefined }, { rules: 'other' }])(
  'a game with %j is of another version',
  (fields) => {
    const { list, hear } = openList();
    hear({}, fields);
    expect(list.games()).toMatchObject([{ name: 'Helm', stage: 'other_version' }]);
  },
);

test.each([
  ['\x1b[2JAda\x07', '[2JAda'],
  ['\u202eAda\u2066\u009b', 'Ada'],
  ['A\r\nda', 'A da'],
  ['\u200b', 'Player'],
  ['A'.repeat(250), 'A'.repeat(12)],
])('a name is listed as plain, short text (%#)', (name, shown) => {
  const { list, hear } = openList();
  hear({}, { name });
  expect(list.games()[0].name).toBe(shown);
});

test.each([
  [{ port: 0 }, {}],
  [{ host: 'den.example' }, {}],
  [{ id: 'a'.repeat(64) }, {}],
  [{ fields: undefined }, {}],
  [{}, { name: undefined }],
  [{}, { name: 'A'.repeat(256) }],
  [{}, { free: '4' }],
  [{}, { free: '-1' }],
  [{}, { stage: 'constructor' }],
])('an announcement with %j and the fields %j is ignored', (service, fields) => {
  const { list, hear } = openList();
  hear(service, fields);
  expect(list.games()).toEqual([]);
});

test('one computer cannot fill the list, and many cannot grow it past its limit', () => {
  const { hear, addresses } = openList();
  for (let n = 1; n <= 100; n++) hear({ id: `port ${n}`, port: n });
  expect(addresses()).toHaveLength(DISCOVERY_LIMITS.maxGamesPerComputer);
  for (let n = 1; n <= 100; n++) hear({ id: `host ${n}`, host: `10.0.1.${n}` });
  expect(addresses()).toHaveLength(DISCOVERY_LIMITS.maxGames);
});
