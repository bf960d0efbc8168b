// Collision detection: finds what touched what in this tick, without changing any state.
import { BLADES, PLAYER_BODY, getEnemyKind } from '@void-gladiator/content';
import {
  isEnemyActive,
  type Enemy,
  type EnemyShot,
  type PlayerShot,
  type PlayerZone,
  type DamageSource,
  type ArenaState,
  type MovingBody,
} from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, playerAt, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { isHarmful } from '../combat/hazards.ts';
import { isZoneActive } from '../combat/zones.ts';
import { isParrying } from '../player/dash.ts';
import { orbitingBladesOf } from '../player/orbiting-blades.ts';
import { sweptCollisionTime, maxTravelThisTick, touchesCapsule } from './geometry.ts';
import { createSpatialGrid, type SpatialGrid } from './spatial-grid.ts';

/** One collision. Its `type` names the two things that touched. */
export type Contact =
  | { type: 'shot_enemy'; shot: PlayerShot; enemy: Enemy; time: number }
  | { type: 'zone_enemy'; zone: PlayerZone; enemy: Enemy }
  | { type: 'zone_shot'; zone: PlayerZone; shot: EnemyShot }
  | { type: 'blade_enemy'; player: Player; source: string; enemy: Enemy }
  /** A blade or a gun's shot has met an enemy's shot. */
  | { type: 'cut_shot'; shot: EnemyShot }
  | { type: 'dash_enemy'; player: Player; enemy: Enemy }
  | { type: 'parry'; player: Player; shot: EnemyShot }
  | { type: 'shot_player'; player: Player; shot: EnemyShot }
  | { type: 'body_player'; player: Player; enemy: Enemy }
  | { type: 'hazard_player'; player: Player; source: DamageSource };

/** The player zones that have hit each enemy in this tick. */
type ZoneHitsByEnemy = Map<Enemy, PlayerZone[]>;

/**
 * Lists this tick's collisions. Players' attacks come first, so an enemy that they kill hurts no
 * one.
 */
export function findContacts({ world, players }: RunState): Contact[] {
  const contacts: Contact[] = [];
  const enemies = world.enemies.filter(isEnemyActive);
  const activePlayers = players.filter(isAliveAndPresent);
  const grid = createSpatialGrid(
    enemies,
    (enemy) => getEnemyKind(enemy.kind).radius + maxTravelThisTick(enemy),
  );
  const zoneHits: ZoneHitsByEnemy = new Map();
  for (const shot of world.shots) {
    if (shot.side !== 'player') continue;
    addShotContacts(shot, grid, contacts);
    if (shot.fromGun && statsOf(playerAt(players, shot.player)).shotsCutShots > 0)
      addCutShotContacts(world, shot, shot.radius, contacts);
  }
  for (const zone of world.zones) {
    if (zone.type !== 'player') continue;
    if (dealsDamageThisTick(world, zone)) addZoneContacts(zone, grid, zoneHits, contacts);
    if (zone.effect.shots) addZoneShotContacts(world, zone, contacts);
  }
  for (const player of activePlayers) addBladeContacts(world, player, grid, contacts);
  for (const player of activePlayers.filter(isParrying)) addDashContacts(player, grid, contacts);
  for (const player of activePlayers) addPlayerContacts(world, player, enemies, contacts);
  return contacts;
}

function addShotContacts(shot: PlayerShot, enemies: SpatialGrid<Enemy>, contacts: Contact[]): void {
  const hits: Extract<Contact, { type: 'shot_enemy' }>[] = [];
  for (const enemy of enemies.near(shot.x, shot.y, shot.radius + maxTravelThisTick(shot))) {
    const time = sweptCollisionTime(shot, enemy, shot.radius + getEnemyKind(enemy.kind).radius);
    if (time !== null && !shot.hitEnemyIds.includes(enemy.id))
      hits.push({ type: 'shot_enemy', shot, enemy, time });
  }
  if (hits.length > 1) hits.sort((a, b) => a.time - b.time);
  for (const hit of hits) contacts.push(hit);
}

/**
 * Zones that repeat their damage every `pulseTicks` count by the arena's clock, so that they all
 * deal damage on the same ticks.
 */
const dealsDamageThisTick = (world: ArenaState, { effect }: PlayerZone): boolean =>
  !effect.pulseTicks || world.ticks % effect.pulseTicks === 0;

const areSameKind = (a: PlayerZone, b: PlayerZone): boolean =>
  a.source === b.source && a.player === b.player;

/**
 * A zone hits each enemy once, or once every `pulseTicks` if that is set. Overlapping repeating
 * zones of the same kind do not add up their damage.
 */
function addZoneContacts(
  zone: PlayerZone,
  enemies: SpatialGrid<Enemy>,
  zoneHits: ZoneHitsByEnemy,
  contacts: Contact[],
): void {
  for (const enemy of enemies.near(zone.x, zone.y, zone.radius + zone.length)) {
    if (!touchesCapsule(zone, enemy, getEnemyKind(enemy.kind).radius)) continue;
    const earlier = zoneHits.get(enemy) ?? [];
    const isAlreadyHit = zone.effect.pulseTicks
      ? earlier.some((other) => areSameKind(other, zone))
      : zone.hitEnemyIds.includes(enemy.id);
    if (isAlreadyHit) continue;
    zoneHits.set(enemy, [...earlier, zone]);
    contacts.push({ type: 'zone_enemy', zone, enemy });
  }
}

function addZoneShotContacts(world: ArenaState, zone: PlayerZone, contacts: Contact[]): void {
  for (const shot of world.shots) {
    if (shot.side === 'enemy' && touchesCapsule(zone, shot, shot.radius)) {
      contacts.push({ type: 'zone_shot', zone, shot });
    }
  }
}

/** An orbiting blade hits only as it enters an enemy, not on every tick that they overlap. */
function addBladeContacts(
  world: ArenaState,
  player: Player,
  enemies: SpatialGrid<Enemy>,
  contacts: Contact[],
): void {
  for (const blade of orbitingBladesOf(player, world.ticks)) {
    for (const enemy of enemies.near(blade.x, blade.y, BLADES.radius + maxTravelThisTick(blade))) {
      const time = sweptCollisionTime(
        blade,
        enemy,
        BLADES.radius + getEnemyKind(enemy.kind).radius,
      );
      if (time !== null && time > 0)
        contacts.push({ type: 'blade_enemy', player, source: blade.source, enemy });
    }
    if (statsOf(player).bladesCutShots > 0)
      addCutShotContacts(world, blade, BLADES.radius, contacts);
  }
}

function addCutShotContacts(
  world: ArenaState,
  cutter: MovingBody,
  radius: number,
  contacts: Contact[],
): void {
  for (const shot of world.shots)
    if (shot.side === 'enemy' && sweptCollisionTime(cutter, shot, radius + shot.radius) !== null)
      contacts.push({ type: 'cut_shot', shot });
}

/** A dash reaches enemies as far as it parries shots. Tail segments do not count. */
function addDashContacts(player: Player, enemies: SpatialGrid<Enemy>, contacts: Contact[]): void {
  const { parryRadius } = statsOf(player);
  for (const enemy of enemies.near(player.x, player.y, parryRadius + maxTravelThisTick(player))) {
    if (enemy.tailLink || player.dashedEnemyIds.includes(enemy.id)) continue;
    if (sweptCollisionTime(player, enemy, parryRadius + getEnemyKind(enemy.kind).radius) !== null)
      contacts.push({ type: 'dash_enemy', player, enemy });
  }
}

function addPlayerContacts(
  world: ArenaState,
  player: Player,
  enemies: readonly Enemy[],
  contacts: Contact[],
): void {
  const type = isParrying(player) ? 'parry' : 'shot_player';
  const reach = isParrying(player) ? statsOf(player).parryRadius : PLAYER_BODY.radius;
  for (const shot of world.shots) {
    if (shot.side === 'enemy' && sweptCollisionTime(shot, player, reach + shot.radius) !== null) {
      contacts.push({ type, player, shot });
    }
  }
  for (const enemy of enemies) {
    if (
      enemy.stunTicks === 0 &&
      sweptCollisionTime(enemy, player, PLAYER_BODY.radius + getEnemyKind(enemy.kind).radius) !==
        null
    ) {
      contacts.push({ type: 'body_player', player, enemy });
    }
  }
  for (const zone of world.zones) {
    // Hazards test only the player's centre point, so touching a hazard's drawn edge is safe.
    if (
      zone.type === 'hazard' &&
      isHarmful(zone.hazard) &&
      isZoneActive(zone) &&
      touchesCapsule(zone, player, 0)
    ) {
      contacts.push({
        type: 'hazard_player',
        player,
        source: { id: zone.id, name: zone.hazard.name },
      });
    }
  }
}
