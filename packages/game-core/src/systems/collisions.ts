// Finds what touched what during this tick. It changes nothing.
import { BLADES, BODY, enemyKind } from '@void-gladiator/content';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type {
  Enemy,
  EnemyShot,
  PlayerShot,
  PlayerZone,
  Source,
  WorldState,
} from '../state/world.ts';
import { isInPlay } from './aim.ts';
import { bladesOf } from './blades.ts';
import { isParrying } from './dash.ts';
import { meetingTime, sweepOf, touchesStrip } from './geometry.ts';
import { createGrid, type Grid } from './grid.ts';
import { isActive } from './zones.ts';

export type Contact =
  | { type: 'shot_enemy'; shot: PlayerShot; enemy: Enemy; time: number }
  | { type: 'zone_enemy'; zone: PlayerZone; enemy: Enemy }
  | { type: 'zone_shot'; zone: PlayerZone; shot: EnemyShot }
  | { type: 'blade_enemy'; player: Player; enemy: Enemy }
  | { type: 'parry'; player: Player; shot: EnemyShot }
  | { type: 'shot_player'; player: Player; shot: EnemyShot }
  | { type: 'body_player'; player: Player; enemy: Enemy }
  | { type: 'hazard_player'; player: Player; source: Source };

/** The areas that have struck each enemy in this tick. */
type StruckNow = Map<Enemy, PlayerZone[]>;

/** The players' blows come first, so that an enemy killed in this tick hurts no one. */
export function findContacts({ world, players }: RunState): Contact[] {
  const contacts: Contact[] = [];
  const enemies = world.enemies.filter(isInPlay);
  const standing = players.filter(isStanding);
  const grid = createGrid(enemies, (enemy) => enemyKind(enemy.kind).radius + sweepOf(enemy));
  const struckNow: StruckNow = new Map();
  for (const shot of world.shots) if (shot.side === 'player') shotContacts(shot, grid, contacts);
  for (const zone of world.zones) {
    if (zone.type !== 'player') continue;
    if (isDue(world, zone)) zoneContacts(zone, grid, struckNow, contacts);
    if (zone.effect.shots) caughtShots(world, zone, contacts);
  }
  for (const player of standing) bladeContacts(player, world.ticks, enemies, contacts);
  for (const player of standing) playerContacts(world, player, enemies, contacts);
  return contacts;
}

function shotContacts(shot: PlayerShot, enemies: Grid<Enemy>, contacts: Contact[]): void {
  const met: Extract<Contact, { type: 'shot_enemy' }>[] = [];
  for (const enemy of enemies.near(shot, shot.radius + sweepOf(shot))) {
    const time = meetingTime(shot, enemy, shot.radius + enemyKind(enemy.kind).radius);
    if (time !== null && !shot.struck.includes(enemy.id))
      met.push({ type: 'shot_enemy', shot, enemy, time });
  }
  if (met.length > 0) contacts.push(...met.sort((a, b) => a.time - b.time));
}

/** Areas that pulse do so together. */
const isDue = (world: WorldState, { effect }: PlayerZone): boolean =>
  !effect.pulseTicks || world.ticks % effect.pulseTicks === 0;

const areAlike = (a: PlayerZone, b: PlayerZone): boolean =>
  a.look === b.look && a.effect.damage === b.effect.damage;

/** An area strikes an enemy once, or once a pulse. Where like ones pulse, only one counts. */
function zoneContacts(
  zone: PlayerZone,
  enemies: Grid<Enemy>,
  struckNow: StruckNow,
  contacts: Contact[],
): void {
  for (const enemy of enemies.near(zone, zone.radius + zone.length)) {
    if (!touchesStrip(zone, enemy, enemyKind(enemy.kind).radius)) continue;
    const earlier = struckNow.get(enemy) ?? [];
    const isSpared = zone.effect.pulseTicks
      ? earlier.some((other) => areAlike(other, zone))
      : zone.struck.includes(enemy.id);
    if (isSpared) continue;
    struckNow.set(enemy, [...earlier, zone]);
    contacts.push({ type: 'zone_enemy', zone, enemy });
  }
}

function caughtShots(world: WorldState, zone: PlayerZone, contacts: Contact[]): void {
  for (const shot of world.shots) {
    if (shot.side === 'enemy' && touchesStrip(zone, shot, shot.radius)) {
      contacts.push({ type: 'zone_shot', zone, shot });
    }
  }
}

/** A blade cuts as it enters an enemy, not for as long as it is inside. */
function bladeContacts(
  player: Player,
  ticks: number,
  enemies: readonly Enemy[],
  contacts: Contact[],
): void {
  for (const blade of bladesOf(player, ticks)) {
    for (const enemy of enemies) {
      const time = meetingTime(blade, enemy, BLADES.radius + enemyKind(enemy.kind).radius);
      if (time !== null && time > 0) contacts.push({ type: 'blade_enemy', player, enemy });
    }
  }
}

function playerContacts(
  world: WorldState,
  player: Player,
  enemies: readonly Enemy[],
  contacts: Contact[],
): void {
  const type = isParrying(player) ? 'parry' : 'shot_player';
  const reach = isParrying(player) ? statsOf(player).parryRadius : BODY.radius;
  for (const shot of world.shots) {
    if (shot.side === 'enemy' && meetingTime(shot, player, reach + shot.radius) !== null) {
      contacts.push({ type, player, shot });
    }
  }
  for (const enemy of enemies) {
    if (
      enemy.stunTicks === 0 &&
      meetingTime(enemy, player, BODY.radius + enemyKind(enemy.kind).radius) !== null
    ) {
      contacts.push({ type: 'body_player', player, enemy });
    }
  }
  for (const zone of world.zones) {
    // Only the gladiator's core counts here: standing on a hazard's drawn edge is safe.
    if (
      zone.type === 'hazard' &&
      !zone.hazard.slowsTo &&
      isActive(zone) &&
      touchesStrip(zone, player, 0)
    ) {
      contacts.push({
        type: 'hazard_player',
        player,
        source: { id: zone.id, name: zone.hazard.name },
      });
    }
  }
}
