import { getEnemyKind } from '@void-gladiator/content';
import type { ArenaState, Enemy } from '../../state/entities.ts';

/** Returns the enemy that this one is a part of, such as the boss that grew it. */
export function findOwner({ enemies }: ArenaState, part: Enemy): Enemy | undefined {
  const { partOf } = getEnemyKind(part.kind);
  return enemies.find(({ kind }) => kind === partOf);
}
