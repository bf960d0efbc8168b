// Turns this tick's collisions into damage, deaths and parries, and returns them as combat events.
import { BLADES, GUN, RETURNED_SHOT } from '@void-gladiator/content';
import { subtract } from '@void-gladiator/shared';
import type { Enemy, EnemyShot, PlayerShot, PlayerZone } from '../../state/entities.ts';
import { playerAt, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { damageSourceOf } from '../enemies/attacks.ts';
import { knockBack } from '../enemies/movement.ts';
import { isShieldedFrom } from '../enemies/shields-and-wards.ts';
import { canBeStunned, stunEnemy } from '../enemies/stun.ts';
import type { Contact } from '../physics/collisions.ts';
import type { CombatEvent } from './combat-event.ts';
import { applyBurnDamage, applyChainLightningDamage, hitEnemy } from './enemy-damage.ts';
import { hurtPlayer } from './player-damage.ts';
import {
  shotHeadingTurns,
  pierceBounceOrEndShot,
  isShotSpent,
  launchPlayerShot,
  bounceOrRemoveShots,
  endShotWithSpark,
  markShotSpent,
} from './shots.ts';
import { runTriggers } from './triggers-and-effects.ts';

export function resolveContacts(state: RunState, contacts: readonly Contact[]): CombatEvent[] {
  const combatEvents: CombatEvent[] = [];
  for (const contact of contacts)
    if (!isStale(contact)) combatEvents.push(...resolveContact(state, contact));
  combatEvents.push(...applyChainLightningDamage(state), ...applyBurnDamage(state));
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
      knockBack(contact.enemy, subtract(contact.enemy, contact.player), BLADES.knockback);
      return hitEnemy(state, contact.player, contact.enemy, BLADES.damage);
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

function resolveShotHit(state: RunState, shot: PlayerShot, enemy: Enemy): CombatEvent[] {
  const player = playerAt(state.players, shot.player);
  if (enemy.wardedBy !== null || isShieldedFrom(enemy, shotHeadingTurns(shot) + 0.5)) {
    endShotWithSpark(state, shot);
    return [];
  }
  shot.hitEnemyIds.push(enemy.id);
  knockBack(enemy, { x: shot.vx, y: shot.vy }, GUN.knockback);
  if (shot.fromGun)
    runTriggers(state, player, 'hit', {
      x: enemy.x,
      y: enemy.y,
      facing: shotHeadingTurns(shot),
      enemy,
    });
  pierceBounceOrEndShot(state.world, shot, player);
  return hitEnemy(state, player, enemy, shot.damage);
}

function resolveZoneHit(state: RunState, zone: PlayerZone, enemy: Enemy): CombatEvent[] {
  const { push = 0, holdTicks, pulseTicks, damage } = zone.effect;
  if (!pulseTicks) zone.hitEnemyIds.push(enemy.id);
  knockBack(enemy, subtract(enemy, zone), push);
  if (holdTicks && canBeStunned(enemy)) {
    stunEnemy(state.world, enemy, holdTicks);
    enemy.push = subtract(zone, enemy);
  }
  return hitEnemy(state, playerAt(state.players, zone.player), enemy, damage);
}

function resolveShotInZone(state: RunState, zone: PlayerZone, shot: EnemyShot): CombatEvent[] {
  endShotWithSpark(state, shot);
  if (zone.effect.shots === 'return') {
    const launch = {
      ...RETURNED_SHOT,
      from: shot,
      turns: shotHeadingTurns(shot) + 0.5,
      fromGun: false,
    };
    launchPlayerShot(state.world, playerAt(state.players, zone.player), launch);
  }
  return [];
}

function resolveParry(state: RunState, player: Player, shot: EnemyShot): CombatEvent[] {
  const { x, y } = shot;
  markShotSpent(shot);
  runTriggers(state, player, 'parry', { x, y, facing: shotHeadingTurns(shot) + 0.5 });
  state.effects.events.push({ type: 'parry', player: player.id, x, y });
  return [{ type: 'parry', player }];
}
