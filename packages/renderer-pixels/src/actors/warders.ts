import type { EnemyView, View } from '@void-gladiator/protocol';

/**
 * Returns the enemies that make this one invulnerable. The View names one, but a boss is protected
 * by all its parts, which look alike.
 */
export function findWarders({ enemies }: View, enemy: EnemyView): EnemyView[] {
  const warder = enemy.wardedBy !== null && enemies.find(({ id }) => id === enemy.wardedBy);
  if (!warder) return [];
  return enemy.rank === 'boss' ? enemies.filter(({ look }) => look === warder.look) : [warder];
}
