import { getEnemyKind } from '@void-gladiator/content';
import { activeModifiers } from '../../state/modifiers.ts';
import type { RunState } from '../../state/run-state.ts';

/**
 * Returns how far players can see: `Infinity`, unless an edict or an enemy has darkened the arena.
 */
export function sightRangeOf(state: RunState): number {
  let sight = Infinity;
  for (const source of activeModifiers(state).sources)
    sight = Math.min(sight, source.sight ?? sight);
  for (const { kind, phase } of state.world.enemies)
    sight = Math.min(sight, getEnemyKind(kind).phases[phase]?.sight ?? sight);
  return sight;
}
