import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { LAST_PORT, type HostSession, type Invitation } from '@void-gladiator/protocol';
import { MAX_CODE_LENGTH } from '@void-gladiator/protocol/wire';
import { randomCode, tidyCode } from '../code.ts';
import { createHostSession, type HostOptions } from '../host/host-session.ts';
import { LanError } from '../lan-error.ts';
import { LAN_LIMITS } from '../limits.ts';
import { systemClock, type Clock } from '../link/clock.ts';
import { plainText } from '../names.ts';
import { formatAddress } from './address.ts';
import { socketTransport } from './socket-transport.ts';

export interface HostGameOptions extends Omit<HostOptions, 'code' | 'clock'> {
  /** 0 is any free port. */
  port: number;
  /** The local address to listen on. Without one, it is all of them. */
  bind?: string;
  /** Without one, it is random. */
  code?: string;
  clock?: Clock;
}

export interface HostedGame {
  session: HostSession;
  invitation: Invitation;
  /** The one in use. */
  port: number;
}

export function listenFailure(errorCode: string | undefined, port: number, bind = ''): string {
  switch (errorCode) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Close the other game, or choose another port with host --port.`;
    case 'EACCES':
    case 'EPERM':
      return `You may not listen on port ${port}. Choose one above 1023 with host --port.`;
    case 'ERR_SOCKET_BAD_PORT':
      return `There is no port ${port}. Choose one up to ${LAST_PORT} with host --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${plainText(bind)}" is not an address of this machine. Bind to one of its own, or to none to listen on all.`;
    default:
      return `Could not listen on port ${port} (${errorCode}). Try another with host --port or --bind.`;
  }
}

/** Where others can reach a server that is bound to `address`. */
export function reachableHosts(address: string, interfaces = networkInterfaces): string[] {
  if (address !== '::' && address !== '0.0.0.0') return [address];
  const outward = Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return outward.length > 0 ? outward.map((each) => each.address) : ['127.0.0.1'];
}

/** Listens until the session is closed. Rejects with a `LanError`. */
export async function hostGame(options: HostGameOptions): Promise<HostedGame> {
  const { bind, clock = systemClock } = options;
  const code = tidyCode(options.code ?? randomCode());
  if (code === '' || code.length > MAX_CODE_LENGTH || plainText(code) !== code)
    throw new LanError(`Choose a code of 1 to ${MAX_CODE_LENGTH} visible characters.`);

  const server = createServer();
  server.maxConnections = LAN_LIMITS.sockets;
  try {
    await once(server.listen({ port: options.port, host: bind }), 'listening');
  } catch (cause) {
    const errorCode = (cause as NodeJS.ErrnoException).code;
    throw new LanError(listenFailure(errorCode, options.port, bind), { cause });
  }

  const { accept, ...session } = createHostSession({ ...options, code, clock });
  server.on('connection', (socket) => accept(socketTransport(socket)));
  // A connection that could not be accepted is that guest's to retry. The match goes on.
  server.on('error', () => undefined);

  const { address, port } = server.address() as AddressInfo;
  const addresses = reachableHosts(address).map((host) => formatAddress({ host, port }));
  const close = (): void => {
    server.close();
    session.close();
  };
  return { session: { ...session, close }, invitation: { addresses, code }, port };
}
