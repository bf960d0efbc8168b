// Damage dealt to enemies, and their deaths.
import {
  getEnemyKind,
  HIT_STOP_TICKS,
  isEliteOrBoss,
  type EnemyAttack,
} from '@void-gladiator/content';
import { findLivingEnemyById, type Enemy } from '../../state/entities.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { playerAt, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { performEnemyAttack } from '../enemies/attacks.ts';
import { toPerTickRate } from '../physics/geometry.ts';
import type { CombatEvent } from './combat-event.ts';
import { startHitStop } from './hit-stop.ts';
import { runTriggers } from './triggers-and-effects.ts';
import { removeWarningZones } from './zones.ts';

/**
 * Damages an enemy and emits the event for a hit flash. An enemy that another has made
 * invulnerable, or a tail segment, shows a spark instead.
 */
export function hitEnemy(
  state: RunState,
  player: Player,
  enemy: Enemy,
  damage: number,
): CombatEvent[] {
  const { id, x, y, kind } = enemy;
  const showsHit = enemy.wardedBy === null && !enemy.link;
  state.effects.events.push(
    showsHit ? { type: 'hit', x, y, enemy: id, look: kind } : { type: 'spark', x, y },
  );
  return damageEnemy(state, player, enemy, damage);
}

/** Applies and clears the damage that chain lightning queued in this tick. */
export function applyChainLightningDamage(state: RunState): CombatEvent[] {
  return state.world.queuedDamage.splice(0).flatMap((queued) => {
    const enemy = findLivingEnemyById(state.world, queued.enemy);
    return enemy
      ? hitEnemy(state, playerAt(state.players, queued.player), enemy, queued.damage)
      : [];
  });
}

export function applyBurnDamage(state: RunState): CombatEvent[] {
  const combatEvents: CombatEvent[] = [];
  for (const enemy of state.world.enemies) {
    const { burn } = enemy;
    if (!burn || enemy.health <= 0) continue;
    if (--burn.ticksLeft === 0) enemy.burn = null;
    const attacker = playerAt(state.players, burn.player);
    combatEvents.push(...damageEnemy(state, attacker, enemy, toPerTickRate(burn.damagePerSecond)));
  }
  return combatEvents;
}

function damageEnemy(state: RunState, player: Player, enemy: Enemy, amount: number): CombatEvent[] {
  if (enemy.wardedBy !== null) return [];
  const head = enemy.link && findLivingEnemyById(state.world, enemy.link.head);
  if (head)
    return damageEnemy(
      state,
      player,
      head,
      amount * (getEnemyKind(head.kind).tail?.damageShare ?? 1),
    );

  const damage = Math.min(amount, enemy.health);
  enemy.health -= damage;
  const combatEvents: CombatEvent[] = [{ type: 'wound', player, enemy, damage }];
  if (enemy.health > 0) return combatEvents;
  killEnemy(state, player, enemy);
  return [...combatEvents, { type: 'kill', player, enemy }];
}

function killEnemy(state: RunState, killer: Player, enemy: Enemy): void {
  const { x, y, facing } = enemy;
  removeWarningZones(state.world, enemy);
  for (const other of state.world.enemies) if (other.wardedBy === enemy.id) other.wardedBy = null;
  runTriggers(state, killer, 'kill', { x, y, facing, enemy });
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

  const attacks = [...(getEnemyKind(enemy.kind).onDeath ?? [])];
  if (isEliteOrBoss(enemy.kind)) startHitStop(state, HIT_STOP_TICKS.eliteOrBossKill);
  else attacks.push(...deathAttacksFromModifiers(state, enemy));
  for (const attack of attacks) performEnemyAttack(state, enemy, attack, killer);
}

/**
 * Returns the attacks that edicts make a dying enemy perform. A summoned enemy never summons
 * another, or the wave would never end.
 */
const deathAttacksFromModifiers = (state: RunState, { summoned }: Enemy): EnemyAttack[] =>
  activeModifiers(state)
    .sources.flatMap(({ onEnemyDeath = [] }) => onEnemyDeath)
    .filter(({ type }) => !summoned || type !== 'summon');
