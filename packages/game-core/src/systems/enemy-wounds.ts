import { enemyKind, FREEZE_TICKS, isChampion, type Attack } from '@void-gladiator/content';
import { lawOf } from '../state/law.ts';
import { playerAt, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { enemyWithId, type Enemy } from '../state/world.ts';
import type { Deed } from './deeds.ts';
import { setOff } from './effects.ts';
import { makeAttack } from './enemy-attacks.ts';
import { freeze } from './freeze.ts';
import { perTick } from './geometry.ts';
import { withdrawWarnings } from './zones.ts';

/** A blow, which shows as a flash. */
export function strikeEnemy(state: RunState, player: Player, enemy: Enemy, damage: number): Deed[] {
  const { id, x, y, kind } = enemy;
  const isFelt = enemy.wardedBy === null && !enemy.link;
  state.effects.events.push(
    isFelt ? { type: 'hit', x, y, enemy: id, look: kind } : { type: 'spark', x, y },
  );
  return wound(state, player, enemy, damage);
}

export function landJolts(state: RunState): Deed[] {
  return state.world.jolts.splice(0).flatMap((jolt) => {
    const enemy = enemyWithId(state.world, jolt.enemy);
    return enemy
      ? strikeEnemy(state, playerAt(state.players, jolt.player), enemy, jolt.damage)
      : [];
  });
}

export function burnEnemies(state: RunState): Deed[] {
  const deeds: Deed[] = [];
  for (const enemy of state.world.enemies) {
    const { burn } = enemy;
    if (!burn || enemy.health <= 0) continue;
    if (--burn.ticksLeft === 0) enemy.burn = null;
    const burner = playerAt(state.players, burn.player);
    deeds.push(...wound(state, burner, enemy, perTick(burn.damagePerSecond)));
  }
  return deeds;
}

function wound(state: RunState, player: Player, enemy: Enemy, amount: number): Deed[] {
  if (enemy.wardedBy !== null) return [];
  const head = enemy.link && enemyWithId(state.world, enemy.link.head);
  if (head)
    return wound(state, player, head, amount * (enemyKind(head.kind).tail?.damageShare ?? 1));

  const damage = Math.min(amount, enemy.health);
  enemy.health -= damage;
  const deeds: Deed[] = [{ type: 'wound', player, enemy, damage }];
  if (enemy.health > 0) return deeds;
  die(state, player, enemy);
  return [...deeds, { type: 'kill', player, enemy }];
}

function die(state: RunState, killer: Player, enemy: Enemy): void {
  const { x, y, facing } = enemy;
  withdrawWarnings(state.world, enemy);
  for (const other of state.world.enemies) if (other.wardedBy === enemy.id) other.wardedBy = null;
  setOff(state, killer, 'kill', { x, y, facing, enemy });
  for (const piece of state.world.enemies.filter(({ link }) => link?.head === enemy.id)) {
    piece.health = 0;
    state.effects.events.push({
      type: 'kill',
      x: piece.x,
      y: piece.y,
      look: piece.kind,
      rank: 'common',
      score: 0,
    });
  }

  const attacks = [...(enemyKind(enemy.kind).onDeath ?? [])];
  if (isChampion(enemy.kind)) freeze(state, FREEZE_TICKS.championKill);
  else attacks.push(...decreedAtDeath(state, enemy));
  for (const attack of attacks) makeAttack(state, enemy, attack, killer);
}

/** A summoned enemy summons no other, or its wave would never end. */
const decreedAtDeath = (state: RunState, { summoned }: Enemy): Attack[] =>
  lawOf(state)
    .terms.flatMap(({ onEnemyDeath = [] }) => onEnemyDeath)
    .filter(({ type }) => !summoned || type !== 'summon');
