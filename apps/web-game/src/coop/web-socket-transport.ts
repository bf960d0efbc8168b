import type { Transport } from '@void-gladiator/network-lan';
import { WEB_SOCKET_PATH } from '@void-gladiator/protocol';

/** Connects to the host that served the page. `hostEnd` is its address, as this page knows it. */
export function openWebSocketTransport(hostEnd: { host: string; port: number }): Transport {
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + WEB_SOCKET_PATH);
  let hasOpened = false;
  socket.addEventListener('open', () => (hasOpened = true));
  return {
    onOpen: (listener) => socket.addEventListener('open', () => listener(hostEnd)),
    write(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    unsentLength: () => socket.bufferedAmount,
    onText: (listener) => socket.addEventListener('message', ({ data }) => listener(String(data))),
    // A browser does not tell a page why a connection failed.
    onClose: (listener) =>
      socket.addEventListener('close', () => listener(hasOpened ? null : 'ECONNREFUSED')),
    close: () => socket.close(),
  };
}
