import { RULES_ID } from '@void-gladiator/game-core';
import { announceGame, searchForGames, type HostedGame } from '@void-gladiator/network-lan';
import type { NearbySearch } from '@void-gladiator/protocol';
import type { Platform } from '../platform.ts';

/** Returns the game, which is announced on the LAN until its session is closed. */
export const announceNearby = (
  game: HostedGame,
  { discovery, clock, freshId }: Platform,
): HostedGame => (discovery ? announceGame(game, RULES_ID, { discovery, clock, freshId }) : game);

/** Starts looking for games on the LAN. Returns `null` if discovery is off. */
export const searchNearby = ({ discovery, clock, bindAddress }: Platform): NearbySearch | null =>
  discovery ? searchForGames({ bind: bindAddress, rulesId: RULES_ID }, { discovery, clock }) : null;
