// What clients without the join code send to a host.
import {
  encodeFrame,
  encodeRequest,
  encodeUpgrade,
  OPCODES,
} from '@void-gladiator/network-lan/testing/http-bytes';

/** One kind of client. It connects again as soon as the host closes its connection. */
export interface Client {
  /** Sent on connecting. */
  first: string;
  /** Sent again and again, as fast as the host takes it. */
  flood?: Buffer;
  /** Sent ten times a second, by every such client at the same moment. */
  drip?: string;
  neverReads?: true;
}

export interface Load {
  /** How many of each client are connected at once. */
  copies: number;
  clients: Client[];
}

/** Repeats the bytes to fill about 64 kB, which is the most that Node reads at once. */
const fill = (bytes: string | Buffer): Buffer =>
  Buffer.alloc(Math.ceil(65_536 / bytes.length) * bytes.length, bytes);

const floodWebSocket = (frame: Buffer): Client => ({ first: encodeUpgrade(), flood: fill(frame) });

/** `scriptPath` is the site's main script. */
export const listLoads = (scriptPath: string): Record<string, Load> => ({
  'malformed requests': {
    copies: 12,
    clients: [
      { first: '\x16\x03\x01\x02\x00' },
      { first: 'GET\r\n\r\n' },
      { first: encodeRequest('GET /%00/../%') },
      { first: encodeUpgrade({ Origin: 'http://other.test' }) },
      { first: '{"type":\n' },
      floodWebSocket(Buffer.of(0xff)),
      floodWebSocket(encodeFrame(OPCODES.text, `${'['.repeat(4000)}\n`)),
    ],
  },
  'oversized requests': {
    copies: 16,
    clients: [
      { first: 'GET / HTTP/1.1\r\nCookie: ', flood: fill('x') },
      { first: encodeRequest('POST /', { 'Content-Length': '1000000000' }), flood: fill('x') },
      { first: '{"type":"', flood: fill('x') },
      floodWebSocket(encodeFrame(OPCODES.text, 'x'.repeat(60_000))),
    ],
  },
  'slow requests': {
    copies: 80,
    clients: [
      { first: '' },
      { first: 'GET / HTTP/1.1\r\nCookie: ', drip: 'x' },
      { first: '{', drip: ' ' },
      { first: encodeUpgrade() },
      { first: encodeRequest(`GET ${scriptPath}`), neverReads: true },
    ],
  },
  'too many requests': {
    copies: 30,
    clients: [
      { first: encodeRequest('GET /') },
      { first: encodeRequest(`GET ${scriptPath}`) },
      { first: '', flood: fill(encodeRequest('GET /')) },
      { first: '', drip: encodeRequest(`GET ${scriptPath}`) },
    ],
  },
  'floods of WebSocket frames': {
    copies: 16,
    clients: [
      floodWebSocket(encodeFrame(OPCODES.ping)),
      floodWebSocket(encodeFrame(OPCODES.text)),
      floodWebSocket(encodeFrame(OPCODES.binary)),
      floodWebSocket(encodeFrame(OPCODES.text, '{"type":"beat"}\n')),
      floodWebSocket(encodeFrame(OPCODES.text, '', { isFinal: false })),
    ],
  },
});
