// A player has one name, for co-op and for the runs that they export.
import type { Store } from '@void-gladiator/persistence';
import { DEFAULT_PLAYER_NAME } from '@void-gladiator/protocol';

/** Returns `null` until the player has chosen a name. */
export function loadPlayerName({ coopProfile }: Store): string | null {
  const name = coopProfile.load()?.name ?? DEFAULT_PLAYER_NAME;
  return name === DEFAULT_PLAYER_NAME ? null : name;
}

export function savePlayerName({ coopProfile }: Store, name: string | null): void {
  coopProfile.save({
    address: coopProfile.load()?.address ?? '',
    name: name ?? DEFAULT_PLAYER_NAME,
  });
}
