import { DIFFICULTIES, GLADIATORS } from '@void-gladiator/content';
import { RULES_ID } from '@void-gladiator/game-core';
import { joinGame, type Network } from '@void-gladiator/network-lan';
import type { Store } from '@void-gladiator/persistence';
import {
  MAX_PLAYER_NAME_LENGTH,
  type GuestSession,
  type PlayerSetup,
  type RunOptions,
  type SceneRequest,
} from '@void-gladiator/protocol';
import { countCodePoints, type Clock } from '@void-gladiator/shared';

export type JoinRequest = Extract<SceneRequest, { type: 'join_game' }>;

interface GuestPlatform {
  network: Pick<Network, 'connect'>;
  clock: Clock;
  rejoinTokens: Store['rejoinTokens'];
}

const canShowMatch = ({ difficulty, gladiators, names = [] }: RunOptions): boolean =>
  Object.hasOwn(DIFFICULTIES, difficulty) &&
  gladiators.every((id) => Object.hasOwn(GLADIATORS, id)) &&
  names.every((name) => countCodePoints(name) <= MAX_PLAYER_NAME_LENGTH);

/** Connects to a host. A player asks for the seat that they last had there; a spectator does not. */
export function openGuestSession(
  player: PlayerSetup,
  { address, code, spectate }: Omit<JoinRequest, 'type'>,
  { network, clock, rejoinTokens }: GuestPlatform,
): GuestSession {
  const { name } = player;
  return joinGame(
    {
      address,
      code,
      spectate,
      player,
      rulesId: RULES_ID,
      findRejoinTokens: (hostEndpoint) =>
        // Older releases stored the address as it was typed.
        spectate ? { others: [] } : rejoinTokens.claim(name, [hostEndpoint, address]),
      onRejoinToken(token, hostEndpoint) {
        if (!spectate) rejoinTokens.save({ address: hostEndpoint, name }, token);
      },
      canShowMatch,
    },
    { network, clock },
  );
}
