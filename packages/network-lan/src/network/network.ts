import type { PageState } from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import type { NetworkAddress } from './address.ts';
import type { Transport } from './transport.ts';

export interface ListenOptions {
  /** Port 0 means any free port. */
  port: number;
  /** The local address to listen on. The default is every address of this machine. */
  bind?: string;
  /** Guests' connections beyond this number are closed as soon as they arrive. */
  maxConnections: number;
  /** Times the connections that have not reached the game. */
  clock: Clock;
}

/** One IP address of one of this computer's network interfaces. */
export interface InterfaceAddress {
  host: string;
  interfaceName: string;
  /** The interface's hardware address, as in `a4:83:e7:01:02:03`. */
  mac: string;
}

/** A port that is open for guests to connect to. */
export interface NetworkListener {
  /** The port in use, which is the one that the system chose if port 0 was asked for. */
  port: number;
  /** The IP addresses at which guests can reach this listener. */
  addresses: InterfaceAddress[];
  onConnection(accept: (transport: Transport) => void): void;
  pageState(): PageState;
  /** Stops accepting connections. Those that were passed to `accept` stay open. */
  close(): void;
}

/** How a platform opens connections: over TCP in Node, and in memory in tests. */
export interface Network {
  /** On failure, rejects with an error whose `code` is a system error such as `EADDRINUSE`. */
  listen(options: ListenOptions): Promise<NetworkListener>;
  /** Returns without waiting. A failure to connect is reported to the transport's `onClose`. */
  connect(address: NetworkAddress): Transport;
}
