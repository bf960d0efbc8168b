// These checks accept the same text as `isIPv4` and `isIPv6` in `node:net`, which portable code
// cannot import.

const IPV4_BYTE = /^(?:0|[1-9]\d{0,2})$/;
const IPV6_GROUP = /^[\da-f]{1,4}$/i;
const IPV6_GROUP_COUNT = 8;
/** A zone names the network interface, as in `fe80::1%eth0`. */
const IPV6_ZONE = /%[\da-z.:-]+$/i;

export function isIPv4(text: string): boolean {
  const bytes = text.split('.');
  return bytes.length === 4 && bytes.every((byte) => IPV4_BYTE.test(byte) && Number(byte) <= 255);
}

export function isIPv6(text: string): boolean {
  // An IPv4 address may take the place of the last two groups, as in `::ffff:192.168.1.20`.
  const address = text
    .replace(IPV6_ZONE, '')
    .replace(/[^:]+$/, (last) => (isIPv4(last) ? '0:0' : last));
  // `::` may appear once, and stands for one or more groups of zeros.
  const halves = address.split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  if (halves.length > 2 || !groups.every((group) => IPV6_GROUP.test(group))) return false;
  return halves.length === 2
    ? groups.length < IPV6_GROUP_COUNT
    : groups.length === IPV6_GROUP_COUNT;
}
