import { DIFFICULTIES, GLADIATORS } from '@void-gladiator/content';
import { RULES_ID } from '@void-gladiator/game-core';
import { DEFAULT_PORT, hostGame, joinGame } from '@void-gladiator/network-lan';
import type { Store } from '@void-gladiator/persistence';
import type { PlayerSetup, GuestSession, SceneRequest } from '@void-gladiator/protocol';
import type { CoopFlags } from './order.ts';

export type JoinRequest = Extract<SceneRequest, { type: 'join_game' }>;

/** Rejects with a `LanError` if it cannot listen. */
export const listen = (
  entrant: PlayerSetup,
  difficulty: string,
  { port = DEFAULT_PORT, bind, code }: CoopFlags,
): ReturnType<typeof hostGame> =>
  hostGame({
    port,
    bind: bind ?? (process.env.VOID_GLADIATOR_BIND?.trim() || undefined),
    code,
    entrant,
    difficulty,
    gladiators: Object.keys(GLADIATORS),
    rulesId: RULES_ID,
  });

/** Asks for the place that this name last had at this address. A spectator leaves it be. */
export function call(
  entrant: PlayerSetup,
  { address, code, spectate }: JoinRequest,
  { seats }: Store,
): GuestSession {
  const claim = { address, name: entrant.name };
  return joinGame({
    address,
    code,
    spectate,
    entrant,
    rulesId: RULES_ID,
    token: spectate ? undefined : (seats.take(claim) ?? undefined),
    knows: ({ difficulty, gladiators }) =>
      Object.hasOwn(DIFFICULTIES, difficulty) &&
      gladiators.every((id) => Object.hasOwn(GLADIATORS, id)),
    onToken(token) {
      if (!spectate) seats.keep(claim, token);
    },
  });
}
