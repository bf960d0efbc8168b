import type { Vec } from '@void-gladiator/shared';
import type { RunState } from '../state/run-state.ts';

/** What a guest needs, beyond the View, to predict how their own gladiator moves. */
export type PlayerMovement = Vec;

export const captureMovements = (state: RunState): PlayerMovement[] =>
  state.players.map(({ x, y }) => ({ x, y }));
