import { createRandom, randomBetween } from '@void-gladiator/shared';
import { decode, encode } from 'dns-packet';
import { expect, test } from 'vitest';
import {
  asksAbout,
  createGoodbyeRecords,
  createServiceRecords,
  reportServices,
} from './service-records.ts';

const SERVICE = { id: 'abc123', port: 4000, fields: { name: 'É=mc²', free: '' } };
const RECORDS = createServiceRecords(SERVICE, '10.0.1.2');
const SENDER = '10.0.1.9';

const toPacket = (answers) => encode({ type: 'response', answers });

function listReports(answers) {
  const reports = [];
  reportServices(answers, SENDER, {
    onHeard: (service) => reports.push(service),
    onGoodbye: (id) => reports.push(`goodbye ${id}`),
  });
  return reports;
}

const hear = (records) => listReports(decode(toPacket(records)).answers);

test('each game in a packet is heard as it was announced, at the address of the sender', () => {
  const other = { id: 'def456', port: 4001, fields: { name: 'Net' } };
  expect(hear([...RECORDS, ...createServiceRecords(other, '10.0.1.2')])).toEqual([
    { ...SERVICE, host: SENDER },
    { ...other, host: SENDER },
  ]);
});

test('a goodbye is heard, with no announcement before it', () => {
  expect(hear(createGoodbyeRecords(RECORDS))).toEqual(['goodbye abc123']);
});

test.each(['PTR', 'SRV', 'TXT'])('a game with no %s record is not heard', (missing) => {
  expect(hear(RECORDS.filter(({ type }) => type !== missing))).toEqual([]);
});

test('a service of another type is not heard', () => {
  const [pointer, ...rest] = RECORDS;
  expect(hear([{ ...pointer, name: '_http._tcp.local' }, ...rest])).toEqual([]);
});

test.each([
  ['_void-gladiator._tcp.local', true],
  ['ABC123._void-gladiator._tcp.local', true],
  ['void-gladiator-abc123.local', true],
  ['def456._void-gladiator._tcp.local', false],
])('a question about %s is answered: %s', (name, isAnswered) => {
  expect(asksAbout([{ name, type: 'ANY' }], RECORDS)).toBe(isAnswered);
});

test('no damaged packet that can be decoded makes the reader throw', () => {
  const random = createRandom('damaged packets');
  const below = (limit) => Math.floor(randomBetween(random, 0, limit));
  const decoded = Array.from({ length: 1000 }).flatMap(() => {
    const packet = toPacket(RECORDS);
    packet[below(packet.length)] = below(2) ? below(256) : 0;
    try {
      return [decode(packet).answers];
    } catch {
      return [];
    }
  });
  expect(decoded.length).toBeGreaterThan(500);
  expect(() => decoded.forEach(listReports)).not.toThrow();
});
