import { enemyKind } from '@void-gladiator/content';
import { lawOf } from '../state/law.ts';
import type { RunState } from '../state/run-state.ts';

/** How far a gladiator can see: `Infinity`, unless an edict or an enemy has darkened the arena. */
export function sightOf(state: RunState): number {
  let sight = Infinity;
  for (const terms of lawOf(state).terms) sight = Math.min(sight, terms.sight ?? sight);
  for (const { kind, phase } of state.world.enemies)
    sight = Math.min(sight, enemyKind(kind).phases[phase]?.sight ?? sight);
  return sight;
}
