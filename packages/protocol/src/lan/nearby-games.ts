// The games that the Join screen lists. `network-lan` finds them.

export interface NearbyGameState {
  stage: 'lobby' | 'match';
  freePlaces: number;
}

export type NearbyGame = {
  /** The host's name, which is safe to show. */
  name: string;
  /** The address as a guest would type it. No two listed games share one. */
  address: string;
} & (NearbyGameState | { stage: 'other_version' });

/** `unavailable` means that the system refused the socket, as when another program holds its port. */
export type NearbySearchStatus = 'searching' | 'no_network' | 'unavailable';

export interface NearbySearch {
  status(): NearbySearchStatus;
  /** In the order in which they were found. */
  games(): NearbyGame[];
  close(): void;
}
