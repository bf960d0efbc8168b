import { DEFAULT_RUN, GLADIATORS } from '@void-gladiator/content';
import { RULES_ID } from '@void-gladiator/game-core';
import { hostGame, type HostedGame, type Network } from '@void-gladiator/network-lan';
import type { GuestSession, PlayerSetup } from '@void-gladiator/protocol';
import type { Platform } from '../platform.ts';
import type { Services } from '../services.ts';
import type { CoopOptions } from './coop-options.ts';
import { openGuestSession, type JoinRequest } from './open-guest-session.ts';

export type { JoinRequest };

function withNetwork(platform: Platform): Platform & { network: Network } {
  const { network } = platform;
  if (!network) throw new Error('Co-op needs a platform with a network.');
  return { ...platform, network };
}

/** Starts listening for guests. Rejects with a `HostingError` if it cannot. */
export function startHosting(
  player: PlayerSetup,
  options: CoopOptions,
  { platform }: Services,
): Promise<HostedGame> {
  const { port, code, difficulty = DEFAULT_RUN.difficulty } = options;
  const bind = platform.bindAddress;
  const gladiatorIds = Object.keys(GLADIATORS);
  return hostGame(
    { port, bind, code, player, difficulty, gladiatorIds, rulesId: RULES_ID },
    withNetwork(platform),
  );
}

export const connectToHost = (
  player: PlayerSetup,
  request: JoinRequest,
  { platform, store }: Services,
): GuestSession =>
  openGuestSession(player, request, { ...withNetwork(platform), rejoinTokens: store.rejoinTokens });
