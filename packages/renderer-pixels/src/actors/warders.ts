import type { EnemyView, View } from '@void-gladiator/protocol';

/** No boss has more parts than this. It bounds the work for a damaged replay. */
const MAX_WARDERS = 12;

/**
 * Returns the enemies that make this one invulnerable. The View names one, but a boss is protected
 * by all its parts, which look alike.
 */
export function findWarders({ enemies }: View, enemy: EnemyView): EnemyView[] {
  const warder = enemy.wardedBy !== null && enemies.find(({ id }) => id === enemy.wardedBy);
  if (!warder) return [];
  if (enemy.rank !== 'boss') return [warder];
  return enemies.filter(({ look }) => look === warder.look).slice(0, MAX_WARDERS);
}
