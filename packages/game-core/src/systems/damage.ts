// Turns contacts into damage and death, and reports the deeds that score and Favour reward.
import { BLADES, GUN, RETURNED_SHOT } from '@void-gladiator/content';
import { subtract } from '@void-gladiator/shared';
import { playerAt, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy, EnemyShot, PlayerShot, PlayerZone } from '../state/world.ts';
import type { Contact } from './collisions.ts';
import type { Deed } from './deeds.ts';
import { isShieldedFrom } from './defences.ts';
import { setOff } from './effects.ts';
import { sourceOf } from './enemy-attacks.ts';
import { knockBack } from './enemy-movement.ts';
import { burnEnemies, landJolts, strikeEnemy } from './enemy-wounds.ts';
import { hurtPlayer } from './player-wounds.ts';
import {
  courseOf,
  glanceOrEnd,
  isSpent,
  launchPlayerShot,
  retireShots,
  snuff,
  spend,
} from './shots.ts';
import { canBeHeld, stun } from './stun.ts';

export function resolveContacts(state: RunState, contacts: readonly Contact[]): Deed[] {
  const deeds: Deed[] = [];
  for (const contact of contacts) if (!isStale(contact)) deeds.push(...resolve(state, contact));
  deeds.push(...landJolts(state), ...burnEnemies(state));
  state.world.enemies = state.world.enemies.filter((enemy) => enemy.health > 0);
  retireShots(state);
  return deeds;
}

/** An earlier contact of this tick may have used up the shot, or killed the enemy. */
const isStale = (contact: Contact): boolean =>
  ('shot' in contact && isSpent(contact.shot)) || ('enemy' in contact && contact.enemy.health <= 0);

function resolve(state: RunState, contact: Contact): Deed[] {
  switch (contact.type) {
    case 'shot_enemy':
      return shotHits(state, contact.shot, contact.enemy);
    case 'zone_enemy':
      return zoneHits(state, contact.zone, contact.enemy);
    case 'zone_shot':
      return zoneCatches(state, contact.zone, contact.shot);
    case 'blade_enemy':
      knockBack(contact.enemy, subtract(contact.enemy, contact.player), BLADES.knockback);
      return strikeEnemy(state, contact.player, contact.enemy, BLADES.damage);
    case 'parry':
      return parry(state, contact.player, contact.shot);
    case 'shot_player':
      spend(contact.shot);
      return hurtPlayer(state, contact.player, contact.shot.source);
    case 'body_player':
      return hurtPlayer(state, contact.player, sourceOf(contact.enemy));
    case 'hazard_player':
      return hurtPlayer(state, contact.player, contact.source);
  }
}

function shotHits(state: RunState, shot: PlayerShot, enemy: Enemy): Deed[] {
  const player = playerAt(state.players, shot.player);
  if (enemy.wardedBy !== null || isShieldedFrom(enemy, courseOf(shot) + 0.5)) {
    snuff(state, shot);
    return [];
  }
  shot.struck.push(enemy.id);
  knockBack(enemy, { x: shot.vx, y: shot.vy }, GUN.knockback);
  if (shot.fromGun)
    setOff(state, player, 'hit', { x: enemy.x, y: enemy.y, facing: courseOf(shot), enemy });
  glanceOrEnd(state.world, shot, player);
  return strikeEnemy(state, player, enemy, shot.damage);
}

function zoneHits(state: RunState, zone: PlayerZone, enemy: Enemy): Deed[] {
  const { push = 0, holdTicks, pulseTicks, damage } = zone.effect;
  if (!pulseTicks) zone.struck.push(enemy.id);
  knockBack(enemy, subtract(enemy, zone), push);
  if (holdTicks && canBeHeld(enemy)) {
    stun(state.world, enemy, holdTicks);
    enemy.push = subtract(zone, enemy);
  }
  return strikeEnemy(state, playerAt(state.players, zone.player), enemy, damage);
}

function zoneCatches(state: RunState, zone: PlayerZone, shot: EnemyShot): Deed[] {
  snuff(state, shot);
  if (zone.effect.shots === 'return') {
    const launch = { ...RETURNED_SHOT, from: shot, turns: courseOf(shot) + 0.5, fromGun: false };
    launchPlayerShot(state.world, playerAt(state.players, zone.player), launch);
  }
  return [];
}

function parry(state: RunState, player: Player, shot: EnemyShot): Deed[] {
  const { x, y } = shot;
  spend(shot);
  setOff(state, player, 'parry', { x, y, facing: courseOf(shot) + 0.5 });
  state.effects.events.push({ type: 'parry', player: player.id, x, y });
  return [{ type: 'parry', player }];
}
