import { expect, test } from 'vitest';
import { DEFAULT_PORT } from '../network/address.ts';
import { rankAddresses } from './rank-addresses.ts';

const NO_MAC = '00:00:00:00:00:00';

/** Ranks the addresses, which are given in the order wanted, from the opposite order. */
function expectRanking(rows) {
  const addresses = rows.map(([interfaceName, host, , mac = 'a4:83:e7:01:02:03']) => ({
    interfaceName,
    host,
    mac,
  }));
  const ranked = rankAddresses(addresses.toReversed(), DEFAULT_PORT);
  expect(ranked.map(({ kind }) => kind)).toEqual(rows.map(([, , kind]) => kind));
  expect(ranked[0].address).toBe(rows[0][1]);
  expect(ranked).toEqual(
    expect.arrayContaining(
      rows.map(([interfaceName, address, kind]) =>
        expect.objectContaining({ interfaceName, address, kind }),
      ),
    ),
  );
}

test('on Linux, Wi-Fi comes before VPNs and bridges, and no address is left out', () => {
  expectRanking([
    ['wlp3s0', '172.20.10.3', 'lan'],
    ['br0', '10.0.0.7', 'lan'],
    ['tailscale0', '100.101.2.3', 'vpn', NO_MAC],
    ['office', '10.8.0.2', 'vpn', NO_MAC],
    ['ztklhv46j5', '10.147.17.5', 'vpn'],
    ['wlp3s0', '2001:db8::7', 'lan'],
    ['docker0', '172.17.0.1', 'virtual'],
    ['br-3f2a9c1d7e55', '172.18.0.1', 'virtual'],
    ['virbr0', '192.168.122.1', 'virtual'],
    ['vboxnet0', '192.168.56.1', 'virtual'],
    ['vmnet8', '172.16.4.1', 'virtual'],
    ['lxdbr0', '10.44.0.1', 'virtual'],
    ['enp0s31f6', '169.254.8.8', 'link_local'],
    ['wlp3s0', 'fe80::7', 'link_local'],
  ]);
});

test('on macOS, so does en0', () => {
  expectRanking([
    ['en0', '192.168.1.20', 'lan'],
    ['utun4', '10.8.0.2', 'vpn', NO_MAC],
    ['bridge100', '192.168.64.1', 'virtual'],
    ['vnic0', '10.211.55.2', 'virtual'],
    ['bridge0', '169.254.3.3', 'link_local'],
  ]);
});

test('on Windows, so does Wi-Fi, even if VirtualBox calls its adapter Ethernet', () => {
  expectRanking([
    ['Wi-Fi', '192.168.1.20', 'lan'],
    ['vEthernet (External)', '10.0.0.7', 'lan'],
    ['以太网', '10.0.1.7', 'lan'],
    ['Radmin VPN', '26.1.2.3', 'vpn'],
    ['Ethernet 2', '192.168.56.1', 'virtual', '0a:00:27:00:00:0c'],
    ['vEthernet (WSL (Hyper-V firewall))', '172.29.48.1', 'virtual'],
    ['vEthernet (Default Switch)', '172.22.16.1', 'virtual'],
    ['VMware Network Adapter VMnet8', '192.168.80.1', 'virtual'],
  ]);
});

test('a bridge with an unknown name follows the LAN', () => {
  expectRanking([
    ['lan0', '192.168.1.20', 'lan'],
    ['labnet', '10.9.0.1', 'lan'],
  ]);
});
