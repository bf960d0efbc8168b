// The things in the arena: enemies, shots, zones, pickups and spawn markers. Distances are in arena
// units, and angles in turns (0 is right, 0.25 is down). The field names are part of the rules id:
// see `RunState`.
import type { AreaEffect, BurnSpec, HazardSpec } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';

/** Everything in the arena except the players. */
export interface ArenaState {
  nextId: number;
  /**
   * The ticks of fighting simulated so far. Hit-stop (a brief freeze) and card offers do not count.
   */
  ticks: number;
  /** The remaining ticks of slow motion (Stillness), which affects everything but the players. */
  slowMotionTicks: number;
  enemies: Enemy[];
  shots: Shot[];
  zones: Zone[];
  pickups: DroppedPickup[];
  markers: SpawnMarker[];
  allies: Ally[];
  /** Damage from effects such as chain lightning. It is applied after this tick's collisions. */
  queuedDamage: (DamageCredit & { enemy: number; damage: number })[];
}

/** Who is credited with some damage: a player's index, and the id of a damage source of theirs. */
export interface DamageCredit {
  player: number;
  source: string;
}

/** A beast or a double that fights for a player. `kind` is a key into `ALLIES`. */
export interface Ally extends Vec, DamageCredit {
  id: number;
  kind: string;
  facing: number;
  ticksLeft: number;
  cooldownTicks: number;
}

/**
 * A position that moves. `vx` and `vy` are its movement in this tick, used for swept collisions.
 */
export interface MovingBody extends Vec {
  vx: number;
  vy: number;
}

export interface Enemy extends MovingBody {
  id: number;
  kind: string;
  health: number;
  maxHealth: number;
  facing: number;
  /** The direction in which the enemy travels during a `drift` movement. */
  heading: number;
  /** A random bias from -1 to 1: to which side, and how strongly, this enemy flanks and circles. */
  sideBias: number;
  /** The knockback distance that the enemy has yet to travel. */
  push: Vec;
  /** The remaining ticks after spawning in which the enemy can neither hurt nor be hurt. */
  entranceTicks: number;
  /** The index of the current phase in the enemy kind's `phases`. */
  phase: number;
  /** The index of the current `EnemyStep` in that phase's `steps`. */
  step: number;
  /** The ticks spent in the current `EnemyStep`, or 0 before the step has started. */
  stepTicks: number;
  /** The duration of the current `EnemyStep`, in ticks. */
  stepLength: number;
  burns: (DamageCredit & { ticksLeft: number; damagePerSecond: number })[];
  /** Whether another enemy summoned this one. If so it scores nothing, to prevent score farming. */
  summoned: boolean;
  stunTicks: number;
  /** The destination of the enemy's next teleport (`blink` movement). */
  teleportTarget: Vec | null;
  /** For a tail segment: the ids of the enemy that owns it and of the segment in front of it. */
  tailLink: { head: number; leader: number } | null;
  /**
   * The id of the enemy that is making this one invulnerable ("warding" it). The id is recomputed
   * every tick.
   */
  wardedBy: number | null;
}

/** The enemy or hazard that hurt a player. The game-over screen shows its `name`. */
export interface DamageSource {
  id: number;
  name: string;
}

interface ShotBase extends MovingBody {
  id: number;
  look: string;
  radius: number;
  /** The distance that the shot can still fly. At 0 the shot is removed. */
  range: number;
  bounces: number;
}

export interface EnemyShot extends ShotBase {
  side: 'enemy';
  source: DamageSource;
}

export interface PlayerShot extends ShotBase, DamageCredit {
  side: 'player';
  damage: number;
  /** How many more enemies the shot can pass through. */
  pierce: number;
  homingTurnsPerSecond: number;
  /** Whether the shot has yet to fly back to its player. */
  returns: boolean;
  burn: BurnSpec | null;
  /**
   * Only shots from the gun set off upgrades' on-hit effects, so that those effects cannot cause an
   * endless chain.
   */
  fromGun: boolean;
  /** The ids of the enemies that this shot has hit. It never hits the same enemy twice. */
  hitEnemyIds: number[];
}

export type Shot = EnemyShot | PlayerShot;

/**
 * The area within `radius` of a segment that runs `length` along `facing`. Length 0 is a circle.
 */
export interface Capsule extends Vec {
  facing: number;
  length: number;
  radius: number;
}

/**
 * A zone shows a warning for `warnTicks`, and is then active for `activeTicks`. `age` is in ticks.
 */
interface ZoneBase extends Capsule {
  id: number;
  look: string;
  age: number;
  warnTicks: number;
  activeTicks: number;
}

/**
 * A harmless area that shows where an enemy will attack. It lasts until its current `EnemyStep` ends.
 */
export interface WarningZone extends ZoneBase {
  type: 'warning';
  enemy: number;
}

/** An area that hurts or slows players. */
export interface HazardZone extends ZoneBase {
  type: 'hazard';
  hazard: HazardSpec;
  /** The id of the enemy that this beam starts from. The beam moves and ends with that enemy. */
  anchor: number | null;
  /** For a beam between two enemies, the id of the enemy at the far end. */
  farAnchor: number | null;
  turnsPerTick: number;
  /** For a moving wall, how far it moves in each tick while it is active. */
  velocity: Vec | null;
}

/** An area, created by a player's special attack or upgrade, that hurts enemies. */
export interface PlayerZone extends ZoneBase, DamageCredit {
  type: 'player';
  effect: AreaEffect;
  /** The ids of the enemies that this zone has already hurt. */
  hitEnemyIds: number[];
}

/** A temporary circle or beam on the arena floor. */
export type Zone = WarningZone | HazardZone | PlayerZone;

export interface DroppedPickup extends Vec {
  id: number;
  look: string;
  ticksLeft: number;
}

/** Shows where an enemy will appear in `ticksLeft` ticks. */
export interface SpawnMarker extends Vec {
  id: number;
  enemy: string;
  ticksLeft: number;
  summoned: boolean;
}

export const allocateEntityId = (world: ArenaState): number => world.nextId++;

/** Returns the enemy with this id, or `undefined` if it has died. */
export const findLivingEnemyById = (world: ArenaState, id: number | null): Enemy | undefined =>
  world.enemies.find((enemy) => enemy.id === id && enemy.health > 0);

/** Whether an enemy is alive and has finished its entrance, so that it can hurt and be hurt. */
export const isEnemyActive = (enemy: Enemy): boolean =>
  enemy.entranceTicks === 0 && enemy.health > 0;
