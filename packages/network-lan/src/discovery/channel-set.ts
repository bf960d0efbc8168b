import type { Clock } from '@void-gladiator/shared';
import type { Discovery, DiscoveryChannel } from './discovery.ts';

/** A channel for each of several addresses. One that cannot be opened is left out. */
export interface ChannelSet {
  /** Opens channels at these addresses, trying again where that failed, and closes any others. */
  use(addresses: readonly string[]): void;
  channels(): DiscoveryChannel[];
  /** Whether the last attempt failed at every address. */
  hasFailed(): boolean;
  /** Closes every channel, including those that are still opening. */
  close(): void;
}

interface Slot {
  channel: DiscoveryChannel | null;
  isOpening: boolean;
  hasFailed: boolean;
}

export function createChannelSet(
  { discovery, clock }: { discovery: Discovery; clock: Clock },
  onOpen: (channel: DiscoveryChannel) => void,
): ChannelSet {
  const slots = new Map<string, Slot>();

  async function open(address: string, slot: Slot): Promise<void> {
    slot.isOpening = true;
    const channel = await discovery.open(address, clock).catch(() => null);
    if (slots.get(address) !== slot) return channel?.close();
    Object.assign(slot, { channel, isOpening: false, hasFailed: channel === null });
    if (channel) onOpen(channel);
  }

  function use(addresses: readonly string[]): void {
    for (const [address, { channel }] of slots) {
      if (addresses.includes(address)) continue;
      slots.delete(address);
      channel?.close();
    }
    for (const address of addresses) {
      const slot = slots.get(address) ?? { channel: null, isOpening: false, hasFailed: false };
      slots.set(address, slot);
      if (!slot.channel && !slot.isOpening) void open(address, slot);
    }
  }

  return {
    use,
    channels: () => [...slots.values()].flatMap(({ channel }) => channel ?? []),
    hasFailed: () => [...slots.values()].every(({ hasFailed }) => hasFailed),
    close: () => use([]),
  };
}
