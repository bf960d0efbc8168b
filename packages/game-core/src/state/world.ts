import type { AreaEffect, Hazard } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';

export interface WorldState {
  nextId: number;
  /** Ticks for which the world has moved. */
  ticks: number;
  /** How much longer everything but the gladiators is slowed. */
  stillTicks: number;
  enemies: Enemy[];
  shots: Shot[];
  zones: Zone[];
  pickups: DroppedPickup[];
  markers: Marker[];
  /** Damage that an effect has dealt, and that lands at the end of the tick. */
  jolts: { enemy: number; player: number; damage: number }[];
}

/** Something that moves. `vx` and `vy` are the way it came this tick, for swept collisions. */
export interface Body extends Vec {
  vx: number;
  vy: number;
}

export interface Enemy extends Body {
  id: number;
  kind: string;
  health: number;
  maxHealth: number;
  facing: number;
  /** The way it drifts. */
  heading: number;
  /** From -1 to 1: which way, and how much, this one flanks and circles. */
  bent: number;
  /** Knockback still to be travelled. */
  push: Vec;
  entranceTicks: number;
  phase: number;
  step: number;
  /** Ticks into the step; 0 before it has started. */
  stepTicks: number;
  stepLength: number;
  burn: { ticksLeft: number; damagePerSecond: number; player: number } | null;
  /** A summoned enemy scores nothing, so that its summoner cannot be farmed. */
  summoned: boolean;
  stunTicks: number;
  /** Where it will blink to. */
  mark: Vec | null;
  /** For a piece of a tail: the enemy that it belongs to, and the piece in front of it. */
  link: { head: number; leader: number } | null;
  /** Set afresh each tick. */
  wardedBy: number | null;
}

/** Where harm to a player came from. */
export interface Source {
  id: number;
  name: string;
}

interface Flight extends Body {
  id: number;
  look: string;
  radius: number;
  /** The distance still to fly. */
  range: number;
  bounces: number;
}

export interface EnemyShot extends Flight {
  side: 'enemy';
  source: Source;
}

export interface PlayerShot extends Flight {
  side: 'player';
  player: number;
  damage: number;
  pierce: number;
  /** Only shots from the gun set off `hit` triggers, so that triggers cannot feed each other. */
  fromGun: boolean;
  /** Enemies that it has already struck, and will not strike again. */
  struck: number[];
}

export type Shot = EnemyShot | PlayerShot;

/** All within `radius` of the segment that runs `length` along `facing`. */
export interface Strip extends Vec {
  facing: number;
  length: number;
  radius: number;
}

interface Timed extends Strip {
  id: number;
  look: string;
  age: number;
  warnTicks: number;
  activeTicks: number;
}

/** Shows what its enemy is about to do, and goes when that enemy's step ends. */
export interface WarningZone extends Timed {
  type: 'warning';
  enemy: number;
}

export interface HazardZone extends Timed {
  type: 'hazard';
  hazard: Hazard;
  /** The enemy that it starts from, and goes with. */
  anchor: number | null;
  /** The enemy that it reaches to. */
  bond: number | null;
  turnsPerTick: number;
}

export interface PlayerZone extends Timed {
  type: 'player';
  player: number;
  effect: AreaEffect;
  /** Enemies that it has hurt. */
  struck: number[];
}

export type Zone = WarningZone | HazardZone | PlayerZone;

export interface DroppedPickup extends Vec {
  id: number;
  look: string;
  ticksLeft: number;
}

export interface Marker extends Vec {
  id: number;
  enemy: string;
  ticksLeft: number;
  summoned: boolean;
}

export const takeId = (world: WorldState): number => world.nextId++;

/** `undefined` once it is dead. */
export const enemyWithId = (world: WorldState, id: number | null): Enemy | undefined =>
  world.enemies.find((enemy) => enemy.id === id && enemy.health > 0);
