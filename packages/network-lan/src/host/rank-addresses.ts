// Orders this computer's addresses by how likely a guest on the LAN is to reach them. The system
// does not say what an interface is for, so that is guessed from its name and hardware address.
import type { LobbyAddress, LobbyAddressKind } from '@void-gladiator/protocol';
import { formatAddress, formatPageUrl } from '../network/address.ts';
import { isIPv4 } from '../network/ip-address.ts';
import type { InterfaceAddress } from '../network/network.ts';

const LOOPBACK_ADDRESS = /^(?:127\.|::1$)/;
const LINK_LOCAL_ADDRESS = /^(?:169\.254\.|fe[89ab].:)/i;

/** Linux's and macOS's bridges for containers and virtual machines. `br0` may be the real LAN. */
const VIRTUAL_UNIX_NAME =
  /^(?:docker|br-[\da-f]{12}$|veth(?!ernet)|virbr|vnet|vboxnet|vmnet|vmenet|vnic|bridge1\d\d$|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel|cali|cilium|kube|waydroid)/i;
/** A Hyper-V switch with another name may be an external one, which has the real LAN's address. */
const VIRTUAL_WINDOWS_NAME = /virtualbox|vmware|^vEthernet \((?:WSL|Default Switch|Docker|nat\))/i;
/** The host's adapters of VirtualBox and VMware, which Windows may call just "Ethernet 2". */
const VIRTUAL_MAC = /^(?:0a:00:27|00:50:56:c0):/i;
const VPN_NAME =
  /^(?:u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d|wt\d|gpd|cscotun)|vpn|tailscale|zerotier|wireguard|hamachi|nordlynx|mullvad|proton|warp/i;
const PHYSICAL_NAME = /^(?:en|eth|em\d|wl|wi-?fi)/i;
/** A tunnel has no hardware address, whatever its owner named it. */
const NO_MAC = '00:00:00:00:00:00';

function classify({ host, interfaceName, mac }: InterfaceAddress): LobbyAddressKind {
  if (LOOPBACK_ADDRESS.test(host)) return 'loopback';
  if (LINK_LOCAL_ADDRESS.test(host)) return 'link_local';
  if (VIRTUAL_UNIX_NAME.test(interfaceName) || VIRTUAL_WINDOWS_NAME.test(interfaceName))
    return 'virtual';
  if (VIRTUAL_MAC.test(mac)) return 'virtual';
  if (VPN_NAME.test(interfaceName)) return 'vpn';
  return mac === NO_MAC && !PHYSICAL_NAME.test(interfaceName) ? 'vpn' : 'lan';
}

/** Most likely first. An IPv6 address is longer to type, so it follows the IPv4 ones like it. */
const ORDER: readonly `${LobbyAddressKind} ${4 | 6}`[] = [
  'lan 4',
  'vpn 4',
  'lan 6',
  'vpn 6',
  'virtual 4',
  'link_local 4',
  'loopback 4',
  'loopback 6',
  'virtual 6',
  'link_local 6',
];

/** A lower rank is more likely. */
function rank(address: InterfaceAddress): number {
  const group = ORDER.indexOf(`${classify(address)} ${isIPv4(address.host) ? 4 : 6}`);
  // An address that ends in .1 is usually that of a bridge, for which this computer is the router.
  const doubts = [!PHYSICAL_NAME.test(address.interfaceName), address.host.endsWith('.1')];
  return group * (doubts.length + 1) + doubts.filter(Boolean).length;
}

/** Returns every address, most likely first, as a guest would type it. */
export const rankAddresses = (
  addresses: readonly InterfaceAddress[],
  port: number,
): LobbyAddress[] =>
  addresses
    .toSorted((a, b) => rank(a) - rank(b))
    .map((each) => ({
      address: formatAddress({ host: each.host, port }),
      pageUrl: formatPageUrl({ host: each.host, port }),
      interfaceName: each.interfaceName,
      kind: classify(each),
    }));
