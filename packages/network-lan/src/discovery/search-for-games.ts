import type { NearbySearch } from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import { startRepeatingTimer } from '../repeating-timer.ts';
import { createChannelSet } from './channel-set.ts';
import type { Discovery } from './discovery.ts';
import { createGameList } from './game-list.ts';
import { DISCOVERY_LIMITS } from './limits.ts';

export interface SearchOptions {
  /** The one local address to search at. The default is every address of this computer. */
  bind?: string;
  /** A game with other rules is listed as one of another version. */
  rulesId: string;
}

const WILDCARD_ADDRESSES: readonly string[] = ['0.0.0.0', '::'];

/**
 * Looks for games on the LAN until it is closed. Returns `null`, and opens nothing, if `bind` is not
 * an address at which discovery works, such as a loopback one.
 */
export function searchForGames(
  { bind = '::', rulesId }: SearchOptions,
  platform: { discovery: Discovery; clock: Clock },
): NearbySearch | null {
  const { discovery, clock } = platform;
  const usesEveryAddress = WILDCARD_ADDRESSES.includes(bind);
  const listAddresses = (): string[] =>
    discovery.listAddresses().filter((address) => usesEveryAddress || address === bind);

  let addresses = listAddresses();
  if (!usesEveryAddress && addresses.length === 0) return null;

  const list = createGameList(rulesId, clock);
  const channelSet = createChannelSet(platform, (channel) => channel.search(list));
  channelSet.use(addresses);

  const stopTimer = startRepeatingTimer(clock, DISCOVERY_LIMITS.searchIntervalMs, () => {
    // The player may join a network while the list is open.
    addresses = listAddresses();
    channelSet.use(addresses);
    for (const channel of channelSet.channels()) channel.search(list);
  });

  return {
    status() {
      if (addresses.length === 0) return 'no_network';
      return channelSet.hasFailed() ? 'unavailable' : 'searching';
    },
    games: list.games,
    close() {
      stopTimer();
      channelSet.close();
    },
  };
}
