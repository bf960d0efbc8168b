import type { Transport } from './transport.ts';

export interface NetworkAddress {
  /** A host name or an IP address, without brackets. */
  host: string;
  port: number;
}

export interface ListenOptions {
  /** Port 0 means any free port. */
  port: number;
  /** The local address to listen on. The default is every address of this machine. */
  bind?: string;
  /** Connections beyond this number are closed as soon as they arrive. */
  maxConnections: number;
}

/** A port that is open for guests to connect to. */
export interface NetworkListener {
  /** The port in use, which is the one that the system chose if port 0 was asked for. */
  port: number;
  /** The IP addresses at which guests can reach this listener. */
  hosts: string[];
  onConnection(accept: (transport: Transport) => void): void;
  /** Stops accepting connections. Connections that are already open stay open. */
  close(): void;
}

/** How a platform opens connections: over TCP in Node, and in memory in tests. */
export interface Network {
  /** On failure, rejects with an error whose `code` is a system error such as `EADDRINUSE`. */
  listen(options: ListenOptions): Promise<NetworkListener>;
  /** Returns without waiting. A failure to connect is reported to the transport's `onClose`. */
  connect(address: NetworkAddress): Transport;
}
