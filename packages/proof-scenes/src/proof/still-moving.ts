// Whether waiting can still change a board on which nothing is YOU.
import { takeTurn, type PieceInfo, type ProofState } from '@void-gladiator/proof-core';

/** The screen asks on every tick, and the answer may take a whole turn to find. */
const answers = new WeakMap<ProofState, boolean>();

const movesByItself = ({ properties, nextStep }: PieceInfo): boolean =>
  nextStep !== null || properties.includes('move');

/** A pack's own effects and mechanics can do anything, so the only way to tell is to try a wait. */
function waitChangesBoard(state: ProofState): boolean {
  const next = takeTurn(state, 'w').state;
  const describe = ({ pieces, mechanicStates }: ProofState): string =>
    JSON.stringify([pieces, mechanicStates]);
  return describe(next) !== describe(state);
}

export function isStillMoving(state: ProofState, pieces: readonly PieceInfo[]): boolean {
  const answer = answers.get(state) ?? (pieces.some(movesByItself) || waitChangesBoard(state));
  answers.set(state, answer);
  return answer;
}
