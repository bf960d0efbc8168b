import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Discovery } from '../../discovery/discovery.ts';

function listInterfaces(): NetworkInterfaceInfo[] {
  try {
    return Object.values(networkInterfaces())
      .flatMap((addresses = []) => addresses)
      .filter(({ family, internal }) => family === 'IPv4' && !internal);
  } catch {
    // Some sandboxes do not let a program list its interfaces.
    return [];
  }
}

/** Discovery by multicast DNS, over IPv4. Its code loads when the first channel is opened. */
export const mdnsDiscovery: Discovery = {
  listAddresses: () => listInterfaces().map(({ address }) => address),
  async open(address, clock) {
    const cidr = listInterfaces().find((each) => each.address === address)?.cidr;
    if (!cidr) throw new Error(`No network interface has the address ${address}.`);
    const { openMdnsChannel } = await import('./mdns-channel.ts');
    return openMdnsChannel({ address, prefixLength: Number(cidr.split('/')[1]) }, clock);
  },
};
