// Turns this tick's collisions into damage, deaths and parries, and returns them as combat events.
import { BLADES, getEnemyKind, GUN, RETURNED_SHOT } from '@void-gladiator/content';
import { subtract, turnsToward } from '@void-gladiator/shared';
import type {
  DamageCredit,
  Enemy,
  EnemyShot,
  PlayerShot,
  PlayerZone,
} from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { playerAt, type Attacker, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { damageSourceOf } from '../enemies/attacks.ts';
import { knockBack } from '../enemies/movement.ts';
import { isShieldedFrom } from '../enemies/shields-and-wards.ts';
import { canBeStunned, stunEnemy } from '../enemies/stun.ts';
import type { Contact } from '../physics/collisions.ts';
import { igniteEnemy, applyBurnDamage } from './burning.ts';
import type { CombatEvent } from './combat-event.ts';
import { applyEffect, originAtEnemy } from './effects.ts';
import { applyQueuedDamage, hitEnemy } from './enemy-damage.ts';
import { hurtPlayer } from './player-damage.ts';
import {
  shotHeadingTurns,
  pierceBounceOrEndShot,
  isShotSpent,
  bounceOrRemoveShots,
  endShotWithSpark,
  markShotSpent,
} from './shots.ts';
import { runTriggers } from './triggers.ts';

export function resolveContacts(state: RunState, contacts: readonly Contact[]): CombatEvent[] {
  const combatEvents: CombatEvent[] = [];
  for (const contact of contacts)
    if (!isStale(contact)) combatEvents.push(...resolveContact(state, contact));
  combatEvents.push(...applyQueuedDamage(state), ...applyBurnDamage(state));
  state.world.enemies = state.world.enemies.filter((enemy) => enemy.health > 0);
  bounceOrRemoveShots(state);
  return combatEvents;
}

/** Whether an earlier contact in this tick has already used up the shot or killed the enemy. */
const isStale = (contact: Contact): boolean =>
  ('shot' in contact && isShotSpent(contact.shot)) ||
  ('enemy' in contact && contact.enemy.health <= 0);

function resolveContact(state: RunState, contact: Contact): CombatEvent[] {
  switch (contact.type) {
    case 'shot_enemy':
      return resolveShotHit(state, contact.shot, contact.enemy);
    case 'zone_enemy':
      return resolveZoneHit(state, contact.zone, contact.enemy);
    case 'zone_shot':
      return resolveShotInZone(state, contact.zone, contact.shot);
    case 'blade_enemy':
      return resolveBladeHit(state, contact, contact.enemy);
    case 'cut_shot':
      endShotWithSpark(state, contact.shot);
      return [];
    case 'dash_enemy':
      return resolveDashThrough(state, contact.player, contact.enemy);
    case 'parry':
      return resolveParry(state, contact.player, contact.shot);
    case 'shot_player':
      markShotSpent(contact.shot);
      return hurtPlayer(state, contact.player, contact.shot.source);
    case 'body_player':
      return hurtPlayer(state, contact.player, damageSourceOf(contact.enemy));
    case 'hazard_player':
      return hurtPlayer(state, contact.player, contact.source);
  }
}

const attackerOf = ({ players }: RunState, { player, source }: DamageCredit): Attacker => ({
  player: playerAt(players, player),
  source,
});

function resolveShotHit(state: RunState, shot: PlayerShot, enemy: Enemy): CombatEvent[] {
  const attacker = attackerOf(state, shot);
  const heading = shotHeadingTurns(shot);
  shot.hitEnemyIds.push(enemy.id);
  if (enemy.wardedBy !== null || isShieldedFrom(enemy, heading + 0.5)) {
    // A shot that is wider than the enemy goes on past it.
    if (shot.radius <= getEnemyKind(enemy.kind).radius) markShotSpent(shot);
    state.effects.events.push({ type: 'spark', x: enemy.x, y: enemy.y });
    return [];
  }
  knockBack(enemy, { x: shot.vx, y: shot.vy }, GUN.knockback);
  if (shot.burn) igniteEnemy(attacker, enemy, shot.burn);
  pierceBounceOrEndShot(state.world, shot, attacker.player);
  const combatEvents = hitEnemy(state, attacker, enemy, shot.damage);
  if (shot.fromGun)
    runTriggers(state, attacker.player, 'hit', { x: enemy.x, y: enemy.y, facing: heading, enemy });
  return combatEvents;
}

function resolveZoneHit(state: RunState, zone: PlayerZone, enemy: Enemy): CombatEvent[] {
  const { push = 0, holdTicks, stunTicks, burn, pulseTicks, damage } = zone.effect;
  const attacker = attackerOf(state, zone);
  if (!pulseTicks) zone.hitEnemyIds.push(enemy.id);
  if (push > 0) knockBack(enemy, subtract(enemy, zone), push);
  if (holdTicks && canBeStunned(enemy)) {
    stunEnemy(state.world, enemy, holdTicks);
    enemy.push = subtract(zone, enemy);
  }
  if (stunTicks) stunEnemy(state.world, enemy, stunTicks);
  if (burn) igniteEnemy(attacker, enemy, burn);
  return hitEnemy(state, attacker, enemy, damage);
}

function resolveBladeHit(state: RunState, attacker: Attacker, enemy: Enemy): CombatEvent[] {
  const { player } = attacker;
  knockBack(enemy, subtract(enemy, player), BLADES.knockback);
  const facing = turnsToward(player, enemy);
  runTriggers(state, player, 'blade_hit', { x: enemy.x, y: enemy.y, facing, enemy });
  return hitEnemy(state, attacker, enemy, statsOf(player).bladeDamage);
}

function resolveDashThrough(state: RunState, player: Player, enemy: Enemy): CombatEvent[] {
  player.dashedEnemyIds.push(enemy.id);
  runTriggers(state, player, 'dash_through', originAtEnemy(enemy));
  state.effects.events.push({ type: 'dash_through', player: player.id, x: enemy.x, y: enemy.y });
  return [{ type: 'dash_through', player }];
}

function resolveShotInZone(state: RunState, zone: PlayerZone, shot: EnemyShot): CombatEvent[] {
  const attacker = attackerOf(state, zone);
  if (zone.effect.shots === 'parry') return resolveParry(state, attacker.player, shot);
  endShotWithSpark(state, shot);
  if (zone.effect.shots === 'return')
    applyEffect(state, attacker, RETURNED_SHOT, {
      x: shot.x,
      y: shot.y,
      facing: shotHeadingTurns(shot) + 0.5,
    });
  return [];
}

function resolveParry(state: RunState, player: Player, shot: EnemyShot): CombatEvent[] {
  const { x, y } = shot;
  markShotSpent(shot);
  player.lastParryTick = state.world.ticks;
  runTriggers(state, player, 'parry', { x, y, facing: shotHeadingTurns(shot) + 0.5 });
  state.effects.events.push({ type: 'parry', player: player.id, x, y });
  return [{ type: 'parry', player }];
}
