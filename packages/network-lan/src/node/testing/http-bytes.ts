// HTTP requests and WebSocket frames as bytes, so that a test can send what no library would.
import { Buffer } from 'node:buffer';
import { WEB_SOCKET_PATH } from '@void-gladiator/protocol';

/** A header whose value is `undefined` is left out. */
type Headers = Record<string, string | undefined>;

const MASK_BYTE = 0x5a;

export const OPCODES = { continuation: 0, text: 1, binary: 2, ping: 9, pong: 10 } as const;

/** `start` is a method and a path, as in `GET /`. */
export function encodeRequest(start: string, headers: Headers = {}): string {
  const lines = Object.entries({ Host: 'lan.test', ...headers })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${value}\r\n`);
  return `${start} HTTP/1.1\r\n${lines.join('')}\r\n`;
}

export const encodeUpgrade = (headers: Headers = {}, path = WEB_SOCKET_PATH): string =>
  encodeRequest(`GET ${path}`, {
    Origin: 'http://lan.test',
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': '13',
    'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
    ...headers,
  });

/** A client's frame of up to 65,535 bytes. */
export function encodeFrame(opcode: number, text = '', { isFinal = true } = {}): Buffer {
  const payload = Buffer.from(text).map((byte) => byte ^ MASK_BYTE);
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  const header = Buffer.of((isFinal ? 0x80 : 0) | opcode, ...size);
  return Buffer.concat([header, Buffer.alloc(4, MASK_BYTE), payload]);
}
