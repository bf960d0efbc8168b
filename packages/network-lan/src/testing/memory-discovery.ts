import type { AnnouncedService, Discovery, SearchListener } from '../discovery/discovery.ts';

interface OpenChannel {
  address: string;
  service?: AnnouncedService;
  listener?: SearchListener;
}

/** A LAN without sockets, on which every channel hears every other at once. */
export interface MemoryLan {
  /** The `Discovery` of a computer with these addresses. */
  computer(...addresses: string[]): Discovery;
  /** The address of each open channel. */
  openAddresses(): string[];
  /** Removes the channels at an address with no goodbye, as when their process is killed. */
  unplug(address: string): void;
}

export function createMemoryLan(): MemoryLan {
  const channels = new Set<OpenChannel>();

  function deliver({ address, service }: OpenChannel, { listener }: OpenChannel): void {
    if (service) listener?.onHeard({ ...service, host: address });
  }

  const open: Discovery['open'] = async (address) => {
    const self: OpenChannel = { address };
    channels.add(self);
    const reachable = (): OpenChannel[] => (channels.has(self) ? [...channels] : []);
    return {
      announce(service) {
        self.service = service;
        for (const other of reachable()) deliver(self, other);
      },
      search(listener) {
        self.listener = listener;
        for (const other of reachable()) deliver(other, self);
      },
      close() {
        if (self.service)
          for (const other of reachable()) other.listener?.onGoodbye(self.service.id);
        channels.delete(self);
      },
    };
  };

  return {
    computer: (...addresses) => ({ listAddresses: () => addresses, open }),
    openAddresses: () => [...channels].map(({ address }) => address),
    unplug(address) {
      for (const channel of channels) if (channel.address === address) channels.delete(channel);
    },
  };
}
