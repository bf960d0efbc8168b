import type { JoinMessage } from '@void-gladiator/protocol/wire';
import { createRejoinProof } from '../rejoin-proof.ts';
import type { Guest, Roster } from './roster.ts';

/**
 * Returns the guest whose place a `join` may take, if any. A data folder can hold several players'
 * tokens, so an empty seat is chosen before one that someone would be put out of.
 */
export function findReturningGuest(
  { seated, spectators }: Roster,
  { spectate, token, proofs = [] }: JoinMessage,
  hostEndpoint: string,
): Guest | undefined {
  if (spectate) return undefined;
  const hasToken = ({ rejoinToken }: Guest): boolean => rejoinToken === token;
  const proven = proofs.flatMap(({ proof, mayReplace }) =>
    seated
      .filter(({ rejoinToken }) => createRejoinProof(rejoinToken, hostEndpoint) === proof)
      .map((guest) => ({ guest, mayReplace })),
  );
  return (
    seated.find(hasToken) ??
    proven.find(({ guest }) => guest.connection === null)?.guest ??
    proven.find(({ mayReplace }) => mayReplace)?.guest ??
    spectators.find(hasToken)
  );
}
