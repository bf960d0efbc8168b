// A game as DNS-SD records (RFC 6763), in both directions.
import type { Answer, Question, SrvAnswer, StringAnswer, TxtAnswer } from 'dns-packet';
import type { AnnouncedService, SearchListener } from '../../discovery/discovery.ts';

export const SERVICE_TYPE = 'void-gladiator';
export const SERVICE_NAME = `_${SERVICE_TYPE}._tcp.local`;

export type ServiceRecord = StringAnswer | SrvAnswer | TxtAnswer;

/** How long other programs may cache a record. It is short, since a killed host says no goodbye. */
const TTL_SECONDS = 10;

const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The records hold no name of the computer, and no address but this one. */
export function createServiceRecords(
  { id, port, fields }: AnnouncedService,
  address: string,
): ServiceRecord[] {
  const name = `${id}.${SERVICE_NAME}`;
  const target = `${SERVICE_TYPE}-${id}.local`;
  const texts = Object.entries(fields).map(([key, value]) => `${key}=${value}`);
  const ttl = TTL_SECONDS;
  // `flush` makes a cache replace its older record of that name. Every host has a PTR of one name.
  return [
    { type: 'PTR', name: SERVICE_NAME, ttl, data: name },
    { type: 'SRV', name, ttl, flush: true, data: { target, port } },
    { type: 'TXT', name, ttl, flush: true, data: texts },
    { type: 'A', name: target, ttl, flush: true, data: address },
  ];
}

export const createGoodbyeRecords = (records: readonly ServiceRecord[]): ServiceRecord[] =>
  records.map((record) => ({ ...record, ttl: 0 }));

export const asksAbout = (
  questions: readonly Question[],
  records: readonly ServiceRecord[],
): boolean => questions.some(({ name }) => records.some((record) => isSameName(record.name, name)));

function readFields({ data }: TxtAnswer): unknown {
  const pairs = [data].flat().map((text) => String(text).split(/=(.*)/s));
  return Object.fromEntries(pairs);
}

/** Tells the listener of each game that one packet's records announce whole, or say goodbye for. */
export function reportServices(
  records: readonly Answer[],
  sender: string,
  listener: SearchListener,
): void {
  for (const pointer of records) {
    if (pointer.type !== 'PTR' || !isSameName(pointer.name, SERVICE_NAME)) continue;
    const [id = ''] = pointer.data.split('.');
    const own = records.filter(({ name }) => isSameName(name, pointer.data));
    const srv = own.find((record) => record.type === 'SRV');
    const txt = own.find((record) => record.type === 'TXT');
    if (pointer.ttl === 0) listener.onGoodbye(id);
    else if (srv && txt)
      listener.onHeard({ id, host: sender, port: srv.data.port, fields: readFields(txt) });
  }
}
