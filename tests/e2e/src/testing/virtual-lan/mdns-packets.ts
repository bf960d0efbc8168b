// Reads and writes mDNS packets on the virtual LAN, with none of the game's code.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const TAP = fileURLToPath(new URL('mdns-tap.js', import.meta.url));
const SERVICE = ['_void-gladiator', '_tcp', 'local'];
const [PTR, TXT, SRV] = [12, 16, 33];
const [RESPONSE_FLAGS, INTERNET_CLASS, TTL_SECONDS] = [0x8400, 1, 10];

/** Listens on the mDNS port of a computer's first interface. */
export async function openTap(computer, mode = 'shared') {
  const tap = computer.spawnNode([TAP, computer.addresses[0], mode]);
  const lines = createInterface(tap.stdout);
  await once(lines, 'line');
  const packets = [];
  lines.on('line', (line) => {
    const [sender, hex] = line.split(' ');
    packets.push({ sender, bytes: Buffer.from(hex, 'hex') });
  });
  return {
    /** All that an address has sent, with a character for each byte and a newline between packets. */
    heardFrom: (address) =>
      packets
        .filter(({ sender }) => sender === address)
        .map(({ bytes }) => bytes.toString('latin1'))
        .join('\n'),
    send: (bytes) => tap.stdin.write(`${bytes.toString('hex')}\n`),
    close: () => tap.stdin.end(),
  };
}

const words = (...values) => Buffer.from(values.flatMap((value) => [value >> 8, value & 0xff]));
const strings = (texts) =>
  Buffer.concat(texts.flatMap((text) => [Buffer.of(Buffer.byteLength(text)), Buffer.from(text)]));
const domain = (labels) => strings([...labels, '']);
const record = (labels, type, data) =>
  Buffer.concat([domain(labels), words(type, INTERNET_CLASS, 0, TTL_SECONDS, data.length), data]);

export function encodeAnnouncement(id, port, fields) {
  const instance = [id, ...SERVICE];
  const records = [
    record(SERVICE, PTR, domain(instance)),
    record(instance, SRV, Buffer.concat([words(0, 0, port), domain([id, 'local'])])),
    record(instance, TXT, strings(Object.entries(fields).map((pair) => pair.join('=')))),
  ];
  return Buffer.concat([words(0, RESPONSE_FLAGS, 0, records.length, 0, 0), ...records]);
}

/** The start of a PTR record whose TTL is 0, which is how a service says goodbye. */
export const GOODBYE = words(PTR, INTERNET_CLASS, 0, 0).toString('latin1');
