import { EDICTS } from '@void-gladiator/content';
import { pickSeveral } from '@void-gladiator/shared';
import { lawOf } from '../state/law.ts';
import type { RunState } from '../state/run-state.ts';
import { refit } from './upgrades.ts';

export const drawEdicts = ({ random, edicts }: RunState, count: number): string[] =>
  pickSeveral(
    random.offers,
    Object.keys(EDICTS).filter((id) => !edicts.includes(id)),
    count,
  );

/** Adds edicts to those in force, and brings every gladiator under them and the difficulty. */
export function enact(state: RunState, edicts: readonly string[]): void {
  state.edicts = [...state.edicts, ...edicts];
  const burdens = lawOf(state).terms.flatMap(({ changes = [] }) => changes);
  for (const player of state.players) refit(player, player.build, burdens);
}
