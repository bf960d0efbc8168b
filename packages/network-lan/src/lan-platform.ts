import type { Clock } from '@void-gladiator/shared';
import type { Network } from './network/network.ts';

/** What hosting and joining need from the platform that the game runs on. */
export interface LanPlatform {
  network: Network;
  clock: Clock;
  /**
   * Returns a random UUID. Join codes and rejoin tokens come from it, so it must be unguessable.
   */
  freshId(): string;
}
