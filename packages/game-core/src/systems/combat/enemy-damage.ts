// Damage dealt to enemies, and their deaths.
import {
  getEnemyKind,
  HIT_STOP_TICKS,
  isEliteOrBoss,
  type EnemyAttack,
} from '@void-gladiator/content';
import { findLivingEnemyById, type Enemy } from '../../state/entities.ts';
import { loadoutOf, sourceDamageScaleOf } from '../../state/loadout.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { playerAt, type Attacker, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { performEnemyAttack } from '../enemies/attacks.ts';
import { crashDamageScale } from '../enemies/crash.ts';
import type { CombatEvent } from './combat-event.ts';
import { startHitStop } from './hit-stop.ts';
import { doesConditionHold } from './perk-conditions.ts';
import { runTriggers } from './triggers.ts';
import { removeWarningZones } from './zones.ts';

/**
 * Damages an enemy and emits the event for a hit flash. An enemy that another has made
 * invulnerable, or a tail segment, shows a spark instead.
 */
export function hitEnemy(
  state: RunState,
  attacker: Attacker,
  enemy: Enemy,
  damage: number,
): CombatEvent[] {
  if (damage === 0) return [];
  const { id, x, y, kind } = enemy;
  const showsHit = enemy.wardedBy === null && !enemy.tailLink;
  state.effects.events.push(
    showsHit ? { type: 'hit', x, y, enemy: id, look: kind } : { type: 'spark', x, y },
  );
  return damageEnemy(state, attacker, enemy, damage);
}

/** Applies the damage that effects have queued. What that sets off waits for the next tick. */
export function applyQueuedDamage(state: RunState): CombatEvent[] {
  const combatEvents: CombatEvent[] = [];
  if (state.world.queuedDamage.length === 0) return combatEvents;
  for (const { player, source, enemy: id, damage } of state.world.queuedDamage.splice(0)) {
    const enemy = findLivingEnemyById(state.world, id);
    const attacker = { player: playerAt(state.players, player), source };
    if (enemy) combatEvents.push(...hitEnemy(state, attacker, enemy, damage));
  }
  return combatEvents;
}

export function damageEnemy(
  state: RunState,
  attacker: Attacker,
  enemy: Enemy,
  amount: number,
): CombatEvent[] {
  if (enemy.wardedBy !== null) return [];
  const head = enemy.tailLink && findLivingEnemyById(state.world, enemy.tailLink.head);
  if (head) {
    const share = getEnemyKind(head.kind).tail?.damageShare ?? 1;
    return damageEnemy(state, attacker, head, amount * share);
  }

  const { player, source } = attacker;
  const damage = Math.min(amount * damageScaleOf(state, attacker, enemy), enemy.health);
  enemy.health -= damage;
  player.damageDealt[source] = (player.damageDealt[source] ?? 0) + damage;
  const combatEvents: CombatEvent[] = [{ type: 'wound', player, enemy, damage }];
  if (enemy.health > 0) return combatEvents;
  killEnemy(state, player, enemy);
  return [...combatEvents, { type: 'kill', player, enemy }];
}

function damageScaleOf(state: RunState, { player, source }: Attacker, enemy: Enemy): number {
  const loadout = loadoutOf(player);
  let scale = sourceDamageScaleOf(loadout, source) * crashDamageScale(enemy);
  for (const { when, times } of loadout.damageBonuses)
    if (doesConditionHold(state, player, when, enemy)) scale *= times;
  return scale;
}

function killEnemy(state: RunState, killer: Player, enemy: Enemy): void {
  const { x, y, facing } = enemy;
  removeWarningZones(state.world, enemy);
  for (const other of state.world.enemies) if (other.wardedBy === enemy.id) other.wardedBy = null;
  runTriggers(state, killer, 'kill', { x, y, facing, enemy });
  for (const piece of state.world.enemies.filter(({ tailLink }) => tailLink?.head === enemy.id)) {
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
