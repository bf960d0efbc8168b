import type { JoinMessage } from '@void-gladiator/protocol/wire';
import { createRejoinProof } from '../rejoin-proof.ts';
import type { HostState } from './host-state.ts';
import { listGuests, type Guest, type Roster } from './roster.ts';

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

/** Returns the token of a player who has lost their place, and is still owed the last match's result. */
export function findOwedToken(
  { roster, finishedMatch }: HostState,
  { token, proofs = [] }: JoinMessage,
  hostEndpoint: string,
): string | undefined {
  const isInUse = (owed: string): boolean =>
    listGuests(roster).some(({ rejoinToken }) => rejoinToken === owed);
  const isProven = (owed: string): boolean =>
    proofs.some(({ proof }) => proof === createRejoinProof(owed, hostEndpoint));
  const owedTokens = [...(finishedMatch?.owedSeats.keys() ?? [])].filter((owed) => !isInUse(owed));
  return owedTokens.find((owed) => owed === token) ?? owedTokens.find(isProven);
}
