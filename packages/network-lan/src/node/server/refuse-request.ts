import type { Socket } from 'node:net';

const STATUS_LINES = {
  400: '400 Bad Request',
  403: '403 Forbidden',
  404: '404 Not Found',
  405: '405 Method Not Allowed\r\nAllow: GET, HEAD',
  413: '413 Content Too Large',
  429: '429 Too Many Requests\r\nRetry-After: 1',
  431: '431 Request Header Fields Too Large',
  503: '503 Service Unavailable',
} as const;

export type RefusalStatus = keyof typeof STATUS_LINES;

/** Sends an HTTP error with no body, and closes the connection. */
export function refuseRequest(socket: Socket, status: RefusalStatus): void {
  socket.write(
    `HTTP/1.1 ${STATUS_LINES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
  );
  socket.destroySoon();
}
