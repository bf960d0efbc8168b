// An edict is a rule that makes the rest of the run harder in exchange for a higher score.
import { EDICTS } from '@void-gladiator/content';
import { createRandom, pickDistinct } from '@void-gladiator/shared';
import { activeModifiers } from '../../state/modifiers.ts';
import type { RunState } from '../../state/run-state.ts';
import { setBuildAndStatChanges } from '../player/upgrades.ts';

/** Draws up to `count` edicts that are not yet active. */
export const drawRandomEdicts = ({ options, wave, edicts }: RunState, count: number): string[] =>
  pickDistinct(
    createRandom(`${options.seed}/edicts/${wave.number}`),
    Object.keys(EDICTS).filter((id) => !edicts.includes(id)),
    count,
  );

/**
 * Activates edicts, and reapplies the stat changes of the difficulty and all edicts to every
 * player.
 */
export function addEdicts(state: RunState, edicts: readonly string[]): void {
  state.edicts = [...state.edicts, ...edicts];
  const modifierChanges = activeModifiers(state).sources.flatMap(({ changes = [] }) => changes);
  for (const player of state.players) setBuildAndStatChanges(player, player.build, modifierChanges);
}
