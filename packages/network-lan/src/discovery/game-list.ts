import type { NearbyGame } from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import { readAnnouncement } from './announcement.ts';
import type { SearchListener } from './discovery.ts';
import { DISCOVERY_LIMITS } from './limits.ts';

const { maxGames, maxGamesPerComputer, maxSilenceMs } = DISCOVERY_LIMITS;

interface Entry {
  id: string;
  host: string;
  game: NearbyGame;
  heardAtMs: number;
}

/** Collects the games that have been heard lately, in the order in which they were first heard. */
export function createGameList(
  rulesId: string,
  clock: Clock,
): SearchListener & { games(): NearbyGame[] } {
  let entries: Entry[] = [];

  function removeSilentGames(): void {
    entries = entries.filter(({ heardAtMs }) => clock.nowMs() - heardAtMs < maxSilenceMs);
  }

  const hasRoomFor = (host: string): boolean =>
    entries.length < maxGames &&
    entries.filter((entry) => entry.host === host).length < maxGamesPerComputer;

  return {
    onHeard(service) {
      const game = readAnnouncement(service, rulesId);
      if (!game) return;
      removeSilentGames();
      const { id, host } = service;
      // A host with several interfaces is heard at several addresses. It is listed at the first.
      if (entries.some((entry) => entry.id === id && entry.game.address !== game.address)) return;
      const entry = { id, host, game, heardAtMs: clock.nowMs() };
      const index = entries.findIndex((listed) => listed.game.address === game.address);
      if (index >= 0) entries[index] = entry;
      else if (hasRoomFor(host)) entries.push(entry);
    },
    onGoodbye(id) {
      entries = entries.filter((entry) => entry.id !== id);
    },
    games() {
      removeSilentGames();
      return entries.map(({ game }) => game);
    },
  };
}
