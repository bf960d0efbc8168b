import type { Socket } from 'node:net';
import { LAN_LIMITS, SERVER_LIMITS } from '../../limits.ts';

/** What a new connection's first bytes show it to be. */
export type Opening =
  | { type: 'guest' }
  /** `head` is the request line and the headers. */
  | { type: 'http'; head: Buffer }
  | { type: 'oversized-http' }
  /** Such as TLS, from a browser that tries `https:` first. */
  | { type: 'unknown' };

/** Returns `null` if more bytes are needed. A guest starts with JSON, and HTTP with a method. */
export function classifyOpening(bytes: Buffer): Opening | null {
  const text = bytes.toString('latin1', 0, SERVER_LIMITS.maxRequestHeadBytes);
  if (text.startsWith('{')) {
    const isReady = text.includes('\n') || text.length > LAN_LIMITS.fromGuest.maxLineLength;
    return isReady ? { type: 'guest' } : null;
  }
  if (!/^[A-Z]/.test(text)) return { type: 'unknown' };
  const blankLine = /\n\r?\n/.exec(text);
  if (blankLine)
    return { type: 'http', head: bytes.subarray(0, blankLine.index + blankLine[0].length) };
  return text.length < SERVER_LIMITS.maxRequestHeadBytes ? null : { type: 'oversized-http' };
}

/** Reads until the opening is known. The socket is then paused, with all but an HTTP head put back. */
export function readOpening(socket: Socket, onOpening: (opening: Opening) => void): void {
  let bytes = Buffer.alloc(0);
  socket.on('data', function collect(chunk: Buffer) {
    bytes = Buffer.concat([bytes, chunk]);
    const opening = classifyOpening(bytes);
    if (!opening) return;
    socket.off('data', collect).pause();
    socket.unshift(bytes.subarray(opening.type === 'http' ? opening.head.length : 0));
    onOpening(opening);
  });
}
